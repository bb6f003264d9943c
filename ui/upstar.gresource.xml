<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/upstar/Upstar">
    <file>style.css</file>
    <file>style-dark.css</file>
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
    <file>preferences.ui</file>
    <file>side-panel.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/upstar/Upstar/icons">
    <file>scalable/apps/org.upstar.Upstar.svg</file>
    <file>scalable/actions/upstar-board-symbolic.svg</file>
    <file>scalable/actions/upstar-calculator-symbolic.svg</file>
    <file>scalable/actions/upstar-lattice-symbolic.svg</file>
  </gresource>
</gresources>
