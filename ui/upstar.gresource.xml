<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/upstar/Upstar">
    <file>style.css</file>
    <file>style-dark.css</file>
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
    <file>bid-bar.ui</file>
    <file>board-view.ui</file>
    <file>convention-menu.ui</file>
    <file>expression-bar.ui</file>
    <file>file-bar.ui</file>
    <file>gallery.ui</file>
    <file>gallery-row.ui</file>
    <file>history-row.ui</file>
    <file>history-view.ui</file>
    <file>number-scales-view.ui</file>
    <file>number-table-view.ui</file>
    <file>number-tree-view.ui</file>
    <file>numbers-view.ui</file>
    <file>page-bar.ui</file>
    <file>part-card.ui</file>
    <file>play-bar.ui</file>
    <file>unsaved-dialog.ui</file>
    <file>calculator-line.ui</file>
    <file>calculator-view.ui</file>
    <file>chart-view.ui</file>
    <file>conflict-dialog.ui</file>
    <file>fact-view.ui</file>
    <file>function-list.ui</file>
    <file>function-row.ui</file>
    <file>inquiry.ui</file>
    <file>lab-card.ui</file>
    <file>lab-census.ui</file>
    <file>lab-company.ui</file>
    <file>lab-exhibits.ui</file>
    <file>lab-heaps.ui</file>
    <file>lab-page.ui</file>
    <file>lab-sheet.ui</file>
    <file>lab-table.ui</file>
    <file>laboratory.ui</file>
    <file>lattice-bar.ui</file>
    <file>lattice-diagram.ui</file>
    <file>lattice-highlighter.ui</file>
    <file>lattice-legend.ui</file>
    <file>lattice-sample.ui</file>
    <file>lattice-view.ui</file>
    <file>long-text.ui</file>
    <file>board-widget.ui</file>
    <file>tool-strip.ui</file>
    <file>preferences.ui</file>
    <file>prompt.ui</file>
    <file>question-bar.ui</file>
    <file>question-editor.ui</file>
    <file>side-panel.ui</file>
    <file>figure-browser.ui</file>
    <file>stepper.ui</file>
    <file>tree-page.ui</file>
    <file>why-view.ui</file>
    <file>work-notice.ui</file>
    <file>window.ui</file>
  </gresource>
  <!-- The built-in documents, from data/. The lessons are listed in the order of their names. -->
  <gresource prefix="/org/upstar/Upstar">
    <file>course/01-who-wins.upstar</file>
    <file>course/02-half-a-move.upstar</file>
    <file>library/positions.upstar</file>
    <file>library/puzzles.upstar</file>
  </gresource>
  <gresource prefix="/org/upstar/Upstar/icons">
    <file>scalable/apps/org.upstar.Upstar.svg</file>
    <file alias="scalable/apps/org.upstar.Upstar-symbolic.svg">symbolic/apps/org.upstar.Upstar-symbolic.svg</file>
    <file>scalable/actions/upstar-board-symbolic.svg</file>
    <file>scalable/actions/upstar-calculator-symbolic.svg</file>
    <file>scalable/actions/upstar-lattice-symbolic.svg</file>
    <file>scalable/actions/upstar-numbers-symbolic.svg</file>
  </gresource>
</gresources>
