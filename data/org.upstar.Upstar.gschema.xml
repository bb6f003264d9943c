<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="upstar">
  <schema id="org.upstar.Upstar" path="/org/upstar/Upstar/">
    <key name="colour-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>"system"</default>
      <summary>Light or dark</summary>
    </key>
    <key name="time-limit" type="i">
      <range min="0" max="86400"/>
      <default>60</default>
      <summary>Seconds that one calculation may take, or 0 for no limit</summary>
    </key>
    <key name="memory-limit" type="i">
      <range min="16" max="1048576"/>
      <default>1024</default>
      <summary>Mebibytes that all calculations together may use</summary>
    </key>
    <key name="person-plays" type="s">
      <choices>
        <choice value="left"/>
        <choice value="right"/>
        <choice value="both"/>
        <choice value="neither"/>
      </choices>
      <default>"left"</default>
      <summary>The sides that the computer does not play</summary>
    </key>
    <key name="opponent" type="s">
      <choices>
        <choice value="perfect"/>
        <choice value="hottest"/>
        <choice value="level-9"/>
        <choice value="level-8"/>
        <choice value="level-7"/>
        <choice value="level-6"/>
        <choice value="level-5"/>
        <choice value="level-4"/>
        <choice value="level-3"/>
        <choice value="learner"/>
        <choice value="beginner"/>
      </choices>
      <default>"level-3"</default>
      <summary>How the computer plays</summary>
    </key>
    <key name="left-and-right" type="b">
      <default>false</default>
      <summary>Whether the players are called Left and Right</summary>
    </key>
    <key name="thinking-time" type="i">
      <range min="1" max="3600"/>
      <default>5</default>
      <summary>Seconds that the computer may think about one move</summary>
    </key>
    <key name="message-time" type="i">
      <range min="0" max="600"/>
      <default>5</default>
      <summary>Seconds that a passing message stays, or 0 to keep it until it is closed</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs of the documents last opened or saved</summary>
    </key>
    <key name="calculator-history" type="as">
      <default>[]</default>
      <summary>The last lines entered in the calculator, oldest first</summary>
    </key>
    <key name="window-width" type="i">
      <default>1200</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximised" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="export-format" type="s">
      <choices>
        <choice value="pdf"/>
        <choice value="tikz"/>
        <choice value="svg"/>
        <choice value="png"/>
        <choice value="dot"/>
      </choices>
      <default>'pdf'</default>
      <summary>The format of the last figure exported</summary>
    </key>
    <key name="export-for-print" type="b">
      <default>false</default>
      <summary>Whether the last figure was exported in black, white and grey</summary>
    </key>
  </schema>
</schemalist>
