<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>kiln::AdditionDialog</name>
    <message>
        <source>Add a Package</source>
        <translation>Paket hinzufügen</translation>
    </message>
    <message>
        <source>Add a Platform</source>
        <translation>Plattform hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>A package is a folder of sources that your game downloads as one piece.</source>
        <translation>Ein Paket ist ein Ordner mit Quellen, den Ihr Spiel am Stück herunterlädt.</translation>
    </message>
    <message>
        <source>A platform gets its own build of every package. A file tagged with its name, such as brick.android.png, replaces the generic one there.</source>
        <translation>Eine Plattform erhält von jedem Paket einen eigenen Build. Eine Datei mit ihrem Namen als Tag, etwa brick.android.png, ersetzt dort die generische.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 wurde hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>kiln::AdoptionDialog</name>
    <message>
        <source>Make a Project of This Folder?</source>
        <translation>Aus diesem Ordner ein Projekt machen?</translation>
    </message>
    <message>
        <source>Make a &amp;Project</source>
        <translation>&amp;Projekt erstellen</translation>
    </message>
    <message>
        <source>&amp;Move the files there</source>
        <translation>Dateien dorthin &amp;verschieben</translation>
    </message>
    <message>
        <source>%1 holds art, but is not a project yet. A project keeps its sources in the folder packages/Core.source, which Kiln will make, with a few settings files beside it.</source>
        <translation>%1 enthält Assets, ist aber noch kein Projekt. Ein Projekt hat seine Quellen im Ordner packages/Core.source. Kiln legt ihn an, und daneben einige Einstellungsdateien.</translation>
    </message>
    <message>
        <source>C&amp;opy the files there, and work on the copies from now on</source>
        <translation>Dateien dorthin &amp;kopieren und von nun an mit den Kopien arbeiten</translation>
    </message>
</context>
<context>
    <name>kiln::BuildActions</name>
    <message>
        <source>%L1 processed</source>
        <translation>%L1 verarbeitet</translation>
    </message>
    <message>
        <source>%L1 from the cache</source>
        <translation>%L1 aus dem Cache</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>%L1 entfernt</translation>
    </message>
    <message>
        <source>Cancelled. What was finished is kept.</source>
        <translation>Abgebrochen. Was fertig war, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>Alles ist aktuell.</translation>
    </message>
    <message>
        <source>&amp;Build Changed</source>
        <translation>&amp;Geändertes bauen</translation>
    </message>
    <message>
        <source>Builds whatever is new, stale or failed.</source>
        <translation>Baut alles, was neu, veraltet oder fehlgeschlagen ist.</translation>
    </message>
    <message>
        <source>Build &amp;Selected</source>
        <translation>&amp;Auswahl bauen</translation>
    </message>
    <message>
        <source>Builds what changed among the selected rows.</source>
        <translation>Baut, was sich in den ausgewählten Zeilen geändert hat.</translation>
    </message>
    <message>
        <source>&amp;Rebuild</source>
        <translation>&amp;Neu bauen</translation>
    </message>
    <message>
        <source>Builds everything again, without the cache.</source>
        <translation>Baut alles erneut, ohne den Cache.</translation>
    </message>
    <message>
        <source>Rebuild S&amp;elected</source>
        <translation>Aus&amp;wahl neu bauen</translation>
    </message>
    <message>
        <source>Builds the selected rows again, without the cache.</source>
        <translation>Baut die ausgewählten Zeilen erneut, ohne den Cache.</translation>
    </message>
    <message>
        <source>Chec&amp;k for Changes</source>
        <translation>Auf Änderungen &amp;prüfen</translation>
    </message>
    <message>
        <source>Looks at the sources again, and builds nothing.</source>
        <translation>Sieht die Quellen erneut durch und baut nichts.</translation>
    </message>
    <message>
        <source>C&amp;lean</source>
        <translation>Be&amp;reinigen</translation>
    </message>
    <message>
        <source>Deletes the built files. Sources and published versions stay.</source>
        <translation>Löscht die gebauten Dateien. Quellen und veröffentlichte Versionen bleiben.</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Ab&amp;brechen</translation>
    </message>
    <message>
        <source>Stops, and keeps what is finished.</source>
        <translation>Hält an und behält, was fertig ist.</translation>
    </message>
    <message>
        <source>&amp;Publish…</source>
        <translation>&amp;Veröffentlichen…</translation>
    </message>
    <message>
        <source>Packs a new version for players.</source>
        <translation>Packt eine neue Version für die Spieler.</translation>
    </message>
    <message>
        <source>Nothing was built, since the project may not run its programs.</source>
        <translation>Es wurde nichts gebaut, da das Projekt seine Programme nicht ausführen darf.</translation>
    </message>
    <message>
        <source>The built files are deleted. The next build takes them from the cache.</source>
        <translation>Die gebauten Dateien sind gelöscht. Der nächste Build holt sie aus dem Cache.</translation>
    </message>
    <message>
        <source>%L1 from the shared cache</source>
        <translation>%L1 aus dem gemeinsamen Cache</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Vers&amp;ions…</source>
        <translation>Vers&amp;ionen…</translation>
    </message>
    <message>
        <source>Lists what was published, to roll back, promote or prune.</source>
        <translation>Listet Veröffentlichtes auf, zum Zurücksetzen, Übernehmen oder Aufräumen.</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Fertig nach %1</translation>
    </message>
</context>
<context>
    <name>kiln::ChoicesPage</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>What to publish</source>
        <translation>Inhalt wählen</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Plattformen</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>&amp;Platforms</source>
        <translation>&amp;Plattformen</translation>
    </message>
    <message>
        <source>P&amp;ackages</source>
        <translation>P&amp;akete</translation>
    </message>
    <message>
        <source>What you leave out keeps its files from the last version.</source>
        <translation>Was Sie weglassen, behält seine Dateien aus der letzten Version.</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>&amp;Kanal</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>Choose at least one platform and one package.</source>
        <translation>Wählen Sie mindestens eine Plattform und ein Paket.</translation>
    </message>
    <message>
        <source>Give the channel a plain name, such as dev, beta or live.</source>
        <translation>Geben Sie dem Kanal einen einfachen Namen wie dev, beta oder live.</translation>
    </message>
    <message>
        <source>Choose a folder to publish to.</source>
        <translation>Wählen Sie einen Ordner für die Veröffentlichung.</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>&amp;Save Preset</source>
        <translation>Preset &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Remember the channel, the folder, patches and copies for this project</source>
        <translation>Kanal, Ordner, Patches und Kopien für dieses Projekt &amp;merken</translation>
    </message>
    <message>
        <source>Players who have one of these versions download only what changed.</source>
        <translation>Wer eine dieser Versionen hat, lädt nur die Änderungen herunter.</translation>
    </message>
    <message>
        <source>C&amp;ontent</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>Pr&amp;eset</source>
        <translation>Pr&amp;eset</translation>
    </message>
    <message>
        <source>Earlier versions to pa&amp;tch from</source>
        <translation>Frühere Versionen mit Pa&amp;tch</translation>
    </message>
    <message>
        <source>Precompressed copies</source>
        <translation>Vorkomprimierte Kopien</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The project as it is now</source>
        <translation>Das Projekt im jetzigen Stand</translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation>&amp;Versionen…</translation>
    </message>
    <message>
        <source>Roll back to an earlier version, or promote one from another channel.</source>
        <translation>Auf eine frühere Version zurücksetzen oder eine aus einem anderen Kanal übernehmen.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Choose one, or type a name</source>
        <translation>Auswählen oder Namen eingeben</translation>
    </message>
    <message>
        <source>A web server can send this smaller copy in place of the package.</source>
        <translation>Ein Webserver kann diese kleinere Kopie anstelle des Pakets senden.</translation>
    </message>
    <message>
        <source>The Preset Was Not Saved</source>
        <translation>Das Preset wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>The preset “%1” is saved in publish.json.</source>
        <translation>Das Preset „%1“ ist in publish.json gespeichert.</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Mend the project&apos;s configuration first.</source>
        <translation>Korrigieren Sie zuerst die Konfiguration des Projekts.</translation>
    </message>
    <message>
        <source>Version %1 of “%2”</source>
        <translation>Version %1 von „%2“</translation>
    </message>
</context>
<context>
    <name>kiln::CommandField</name>
    <message>
        <source>The same in CI</source>
        <translation>Dasselbe in der CI</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>Kopie&amp;ren</translation>
    </message>
</context>
<context>
    <name>kiln::DetailsPanel</name>
    <message>
        <source>The file that each platform gets</source>
        <translation>Die Datei, die jede Plattform erhält</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>Erhält</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>No resource selected</source>
        <translation>Keine Ressource ausgewählt</translation>
    </message>
    <message>
        <source>Select one to see which file each platform gets.</source>
        <translation>Wählen Sie eine aus, um zu sehen, welche Datei jede Plattform erhält.</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>Tags %1</translation>
    </message>
    <message>
        <source>source %1</source>
        <translation>Quelle %1</translation>
    </message>
    <message>
        <source>processor %1</source>
        <translation>Prozessor %1</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Override</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>Geerbt</translation>
    </message>
</context>
<context>
    <name>kiln::EditActions</name>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>Im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>Re&amp;name or Move…</source>
        <translation>&amp;Umbenennen oder verschieben…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Show in &amp;File Manager</source>
        <translation>Im &amp;Dateimanager anzeigen</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>Dateien &amp;importieren…</translation>
    </message>
    <message>
        <source>Add a Pac&amp;kage…</source>
        <translation>Pa&amp;ket hinzufügen…</translation>
    </message>
    <message>
        <source>Add a P&amp;latform…</source>
        <translation>Platt&amp;form hinzufügen…</translation>
    </message>
    <message>
        <source>Edit the &amp;Pipeline…</source>
        <translation>&amp;Pipeline bearbeiten…</translation>
    </message>
    <message>
        <source>Cannot Change the Project</source>
        <translation>Projekt lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Wieder&amp;holen</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>Wieder&amp;holen: %1</translation>
    </message>
    <message>
        <source>Drop to import into %1.</source>
        <translation>Ablegen, um in %1 zu importieren.</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>In %1 importieren</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>There is nothing new to import into %1.</source>
        <translation>Es gibt nichts Neues, das in %1 zu importieren wäre.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n file(s) into %1.</source>
        <translation>
            <numerusform>%n Datei wurde in %1 importiert.</numerusform>
            <numerusform>%n Dateien wurden in %1 importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) were taken, and got a number.</source>
        <translation>
            <numerusform>%n Name war vergeben und erhielt eine Nummer.</numerusform>
            <numerusform>%n Namen waren vergeben und erhielten eine Nummer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Add .%1 to the Pipeline</source>
        <translation>.%1 zur Pipeline hinzufügen</translation>
    </message>
    <message>
        <source>The next build includes .%1 files.</source>
        <translation>Der nächste Build schließt .%1-Dateien ein.</translation>
    </message>
    <message>
        <source>Cannot Edit the Pipeline</source>
        <translation>Pipeline lässt sich nicht bearbeiten</translation>
    </message>
</context>
<context>
    <name>kiln::Editor</name>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
</context>
<context>
    <name>kiln::FolderField</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>kiln::InspectorPanel</name>
    <message>
        <source>Platform to edit settings for</source>
        <translation>Plattform, deren Einstellungen bearbeitet werden</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Select files or a folder to change how they are built.</source>
        <translation>Wählen Sie Dateien oder einen Ordner aus, um zu ändern, wie sie gebaut werden.</translation>
    </message>
    <message>
        <source>All platforms</source>
        <translation>Alle Plattformen</translation>
    </message>
    <message>
        <source>Point at a setting to see what a change would rebuild.</source>
        <translation>Zeigen Sie auf eine Einstellung, um zu sehen, was eine Änderung neu bauen würde.</translation>
    </message>
    <message>
        <source>The settings cannot be read</source>
        <translation>Die Einstellungen lassen sich nicht lesen</translation>
    </message>
    <message>
        <source>No settings</source>
        <translation>Keine Einstellungen</translation>
    </message>
    <message>
        <source>Nothing here is built for %1.</source>
        <translation>Hier wird nichts für %1 gebaut.</translation>
    </message>
    <message numerus="yes">
        <source>A change rebuilds %n resource(s).</source>
        <translation>
            <numerusform>Eine Änderung baut %n Ressource neu.</numerusform>
            <numerusform>Eine Änderung baut %n Ressourcen neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset %1 of %2</source>
        <translation>%1 von %2 zurücksetzen</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>%1 von %2 ändern</translation>
    </message>
    <message numerus="yes">
        <source>%1 is saved. %n resource(s) will be rebuilt.</source>
        <translation>
            <numerusform>%1 ist gespeichert. %n Ressource wird neu gebaut.</numerusform>
            <numerusform>%1 ist gespeichert. %n Ressourcen werden neu gebaut.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing here is built. Project ▸ Edit the Pipeline says what builds a type of file.</source>
        <translation>Hier wird nichts gebaut. Projekt ▸ Pipeline bearbeiten legt fest, was einen Dateityp baut.</translation>
    </message>
</context>
<context>
    <name>kiln::LiveActions</name>
    <message>
        <source>Serving the web page at %1, content at %2 and reload events at %3</source>
        <translation>Webseite unter %1, Inhalte unter %2 und Reload-Ereignisse unter %3</translation>
    </message>
    <message>
        <source>Build &amp;on Save</source>
        <translation>Beim &amp;Speichern bauen</translation>
    </message>
    <message>
        <source>Ser&amp;ve</source>
        <translation>Berei&amp;tstellen</translation>
    </message>
    <message>
        <source>Open in Bro&amp;wser</source>
        <translation>Im Br&amp;owser öffnen</translation>
    </message>
    <message>
        <source>Builds each file as soon as it is saved.</source>
        <translation>Baut jede Datei, sobald sie gespeichert wird.</translation>
    </message>
    <message>
        <source>Built at %1</source>
        <translation>Gebaut um %1</translation>
    </message>
    <message>
        <source>Build on Save is off, since the project may not run its programs.</source>
        <translation>„Beim Speichern bauen“ ist aus, da das Projekt seine Programme nicht ausführen darf.</translation>
    </message>
    <message>
        <source>Cannot Serve the Project</source>
        <translation>Das Projekt lässt sich nicht bereitstellen</translation>
    </message>
    <message>
        <source>Not published</source>
        <translation>Nicht veröffentlicht</translation>
    </message>
    <message>
        <source>Stopped serving.</source>
        <translation>Bereitstellung beendet.</translation>
    </message>
    <message>
        <source>Serves the content to a game on this computer, and tells it of each save.</source>
        <translation>Stellt die Inhalte einem Spiel auf diesem Computer bereit und meldet ihm jedes Speichern.</translation>
    </message>
    <message>
        <source>Kiln found no browser. The page is at %1</source>
        <translation>Kiln hat keinen Browser gefunden. Die Seite liegt unter %1</translation>
    </message>
</context>
<context>
    <name>kiln::LiveProject</name>
    <message>
        <source>Files changed during each of the last builds, so Kiln slows down until that stops. Does a processor write into a package?</source>
        <translation>Während jedes der letzten Builds haben sich Dateien geändert, daher baut Kiln seltener, bis das aufhört. Schreibt ein Prozessor in ein Paket?</translation>
    </message>
</context>
<context>
    <name>kiln::LogModel</name>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Plattformen</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>%L1 platforms</source>
        <translation>%L1 Plattformen</translation>
    </message>
</context>
<context>
    <name>kiln::LogPanel</name>
    <message>
        <source>Resources in the log</source>
        <translation>Ressourcen im Protokoll</translation>
    </message>
    <message>
        <source>All resources</source>
        <translation>Alle Ressourcen</translation>
    </message>
    <message>
        <source>Selected resources</source>
        <translation>Ausgewählte Ressourcen</translation>
    </message>
    <message>
        <source>Severity in the log</source>
        <translation>Schweregrad im Protokoll</translation>
    </message>
    <message>
        <source>All messages</source>
        <translation>Alle Meldungen</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Warnungen und Fehler</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>No messages</source>
        <translation>Keine Meldungen</translation>
    </message>
    <message>
        <source>Select a resource to read what its last build printed.</source>
        <translation>Wählen Sie eine Ressource aus, um die Ausgabe ihres letzten Builds zu lesen.</translation>
    </message>
    <message>
        <source>Builds print here. For earlier builds, choose “Selected resources” above.</source>
        <translation>Hier erscheint die Ausgabe von Builds. Für frühere Builds wählen Sie oben „Ausgewählte Ressourcen“.</translation>
    </message>
</context>
<context>
    <name>kiln::MainWindow</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>A folder that Kiln or content.js has worked in.</source>
        <translation>Ein Ordner, in dem Kiln oder content.js gearbeitet hat.</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>An empty project, ready for your own art.</source>
        <translation>Ein leeres Projekt, bereit für Ihre eigenen Werke.</translation>
    </message>
    <message>
        <source>Try the &amp;Sample…</source>
        <translation>&amp;Beispiel ausprobieren…</translation>
    </message>
    <message>
        <source>Ember Isle, a small game for three platforms.</source>
        <translation>Ember Isle, ein kleines Spiel für drei Plattformen.</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>&amp;Trust This Project&apos;s Programs</source>
        <translation>Programmen dieses Projekts ver&amp;trauen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Kiln</source>
        <translation>Über &amp;Kiln</translation>
    </message>
    <message>
        <source>About Kiln</source>
        <translation>Über Kiln</translation>
    </message>
    <message>
        <source>Kiln %1 builds and publishes a game&apos;s content for every platform.

It is free software, under the MIT licence. Its translations are model-translated.</source>
        <translation>Kiln %1 baut und veröffentlicht die Inhalte eines Spiels für jede Plattform.

Es ist freie Software unter der MIT-Lizenz. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Cannot Open the Project</source>
        <translation>Projekt lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Verweise</translation>
    </message>
    <message>
        <source>S&amp;hared Cache…</source>
        <translation>Gemeinsamer &amp;Cache…</translation>
    </message>
</context>
<context>
    <name>kiln::MoveDialog</name>
    <message>
        <source>Rename or Move %1</source>
        <translation>%1 umbenennen oder verschieben</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>What the move changes</source>
        <translation>Was das Verschieben ändert</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>New path in the package</source>
        <translation>Neuer Pfad im Paket</translation>
    </message>
    <message>
        <source>Type a new name, or another folder. Variants, settings and references follow.</source>
        <translation>Geben Sie einen neuen Namen oder einen anderen Ordner ein. Varianten, Einstellungen und Verweise ziehen mit.</translation>
    </message>
    <message>
        <source>What would change shows here.</source>
        <translation>Hier erscheint, was sich ändern würde.</translation>
    </message>
    <message>
        <source>Nothing would move.</source>
        <translation>Nichts würde verschoben.</translation>
    </message>
    <message>
        <source>moves to %1</source>
        <translation>wird nach %1 verschoben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; becomes &quot;%2&quot;</source>
        <translation>„%1“ wird zu „%2“</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) will move.</source>
        <translation>
            <numerusform>%n Element wird verschoben.</numerusform>
            <numerusform>%n Elemente werden verschoben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) will be rewritten.</source>
        <translation>
            <numerusform>%n Verweis wird umgeschrieben.</numerusform>
            <numerusform>%n Verweise werden umgeschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) cannot be, and may need mending.</source>
        <translation>
            <numerusform>%n Verweis lässt sich nicht umschreiben und muss eventuell korrigiert werden.</numerusform>
            <numerusform>%n Verweise lassen sich nicht umschreiben und müssen eventuell korrigiert werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Moved %1 to %2.</source>
        <translation>%1 wurde nach %2 verschoben.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; becomes &quot;%2&quot;, %n times</source>
        <translation>
            <numerusform>„%1“ wird zu „%2“</numerusform>
            <numerusform>„%1“ wird zu „%2“, %n-mal</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::NewProjectDialog</name>
    <message>
        <source>Location</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>Copy the Sample</source>
        <translation>Beispiel kopieren</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Mein Spiel</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>&amp;Speicherort</translation>
    </message>
    <message>
        <source>%1 is a project already.</source>
        <translation>%1 ist bereits ein Projekt.</translation>
    </message>
    <message>
        <source>The project will be in %1.</source>
        <translation>Das Projekt wird in %1 angelegt.</translation>
    </message>
    <message>
        <source>Give the project a name that a folder can have.</source>
        <translation>Geben Sie dem Projekt einen Namen, den ein Ordner haben kann.</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Erstellen</translation>
    </message>
</context>
<context>
    <name>kiln::PicturePair</name>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>It has changed since this review.</source>
        <translation>Es hat sich seit dieser Prüfung geändert.</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>kiln::PipelineDialog</name>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>File types</source>
        <translation>Dateitypen</translation>
    </message>
    <message>
        <source>What builds each type of file. Folders and files can still override these settings.</source>
        <translation>Womit jeder Dateityp gebaut wird. Ordner und Dateien können diese Einstellungen weiterhin überschreiben.</translation>
    </message>
    <message>
        <source>New extension</source>
        <translation>Neue Endung</translation>
    </message>
    <message>
        <source>Platform of the new entry</source>
        <translation>Plattform des neuen Eintrags</translation>
    </message>
    <message>
        <source>All platforms</source>
        <translation>Alle Plattformen</translation>
    </message>
    <message>
        <source>Add Entry</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Remove Entry</source>
        <translation>Eintrag entfernen</translation>
    </message>
    <message>
        <source>Nothing is built yet. Add an extension below.</source>
        <translation>Noch wird nichts gebaut. Fügen Sie unten eine Endung hinzu.</translation>
    </message>
    <message>
        <source>Edit the Pipeline</source>
        <translation>Pipeline bearbeiten</translation>
    </message>
    <message>
        <source>The pipeline is saved.</source>
        <translation>Die Pipeline ist gespeichert.</translation>
    </message>
</context>
<context>
    <name>kiln::PipelineEntryForm</name>
    <message>
        <source>A program of your own</source>
        <translation>Ein eigenes Programm</translation>
    </message>
    <message>
        <source>A content.js processor</source>
        <translation>Ein content.js-Prozessor</translation>
    </message>
    <message>
        <source>&amp;Built by</source>
        <translation>Ge&amp;baut mit</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>&amp;Programm</translation>
    </message>
    <message>
        <source>Its name, or its path.</source>
        <translation>Sein Name oder sein Pfad.</translation>
    </message>
    <message>
        <source>Ar&amp;guments</source>
        <translation>Ar&amp;gumente</translation>
    </message>
    <message>
        <source>With commas between them. Kiln fills in {input}, {output}, {platform} and {depfile}.</source>
        <translation>Durch Kommas getrennt. Kiln setzt {input}, {output}, {platform} und {depfile} ein.</translation>
    </message>
    <message>
        <source>Output &amp;extension</source>
        <translation>&amp;Endung der Ausgabe</translation>
    </message>
    <message>
        <source>By default, the source&apos;s.</source>
        <translation>Vorgabe ist die der Quelle.</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Typ</translation>
    </message>
    <message>
        <source>What the game knows these resources as.</source>
        <translation>Als was das Spiel diese Ressourcen kennt.</translation>
    </message>
    <message>
        <source>Name the program.</source>
        <translation>Geben Sie das Programm an.</translation>
    </message>
</context>
<context>
    <name>kiln::ProblemModel</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
</context>
<context>
    <name>kiln::ProblemsPanel</name>
    <message>
        <source>Stale, by reason</source>
        <translation>Veraltetes, nach Grund</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Errors, warnings and files that nothing builds show here.</source>
        <translation>Hier erscheinen Fehler, Warnungen und Dateien, die nichts baut.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
    <message>
        <source>Ship .%1 Files Unchanged</source>
        <translation>.%1-Dateien unverändert ausliefern</translation>
    </message>
    <message>
        <source>Build .%1 Files with “%2”</source>
        <translation>.%1-Dateien mit „%2“ bauen</translation>
    </message>
    <message>
        <source>Adds .%1 to pipeline.json.</source>
        <translation>Trägt .%1 in pipeline.json ein.</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>Der Bericht liegt in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>kiln::ProgressPage</name>
    <message>
        <source>Publishing</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Wird veröffentlicht…</translation>
    </message>
    <message>
        <source>You can cancel at any moment. Players see the new version only once all of it is written.</source>
        <translation>Sie können jederzeit abbrechen. Spieler sehen die neue Version erst, wenn sie vollständig geschrieben ist.</translation>
    </message>
</context>
<context>
    <name>kiln::ProjectContext</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>No program on this computer opens %1.</source>
        <translation>Kein Programm auf diesem Computer öffnet %1.</translation>
    </message>
</context>
<context>
    <name>kiln::PublishWizard</name>
    <message>
        <source>Publish %1</source>
        <translation>%1 veröffentlichen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>&amp;Veröffentlichen</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Mend the project&apos;s configuration first.</source>
        <translation>Korrigieren Sie zuerst die Konfiguration des Projekts.</translation>
    </message>
</context>
<context>
    <name>kiln::ReferencesPanel</name>
    <message>
        <source>Uses</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Unused files</source>
        <translation>Ungenutzte Dateien</translation>
    </message>
    <message>
        <source>Unused Files</source>
        <translation>Ungenutzte Dateien</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message numerus="yes">
        <source>%n unused file(s)</source>
        <translation>
            <numerusform>%n ungenutzte Datei</numerusform>
            <numerusform>%n ungenutzte Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game&apos;s code may still load these by name.</source>
        <translation>Der Code Ihres Spiels lädt diese womöglich trotzdem über ihren Namen.</translation>
    </message>
    <message>
        <source>The project cannot be read</source>
        <translation>Das Projekt lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>It uses no other file.</source>
        <translation>Verwendet keine andere Datei.</translation>
    </message>
    <message>
        <source>Select a file to see what it needs.</source>
        <translation>Wählen Sie eine Datei aus, um zu sehen, was sie braucht.</translation>
    </message>
    <message>
        <source>Nothing in the project uses it.</source>
        <translation>Wird nirgends im Projekt verwendet.</translation>
    </message>
    <message>
        <source>Select a file to see what needs it.</source>
        <translation>Wählen Sie eine Datei aus, um zu sehen, wo sie gebraucht wird.</translation>
    </message>
    <message>
        <source>Every file is in use.</source>
        <translation>Jede Datei wird verwendet.</translation>
    </message>
</context>
<context>
    <name>kiln::RemovalDialog</name>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>In den &amp;Papierkorb</translation>
    </message>
    <message>
        <source>Looking for what would break…</source>
        <translation>Die Folgen werden geprüft…</translation>
    </message>
    <message>
        <source>What deleting changes</source>
        <translation>Was das Löschen ändert</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>verliert %1</translation>
    </message>
    <message>
        <source>goes to the trash</source>
        <translation>kommt in den Papierkorb</translation>
    </message>
    <message>
        <source>Nothing else in the project would break. You can undo this.</source>
        <translation>Nichts anderes im Projekt wäre betroffen. Sie können dies rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) that use this may break. You can undo this.</source>
        <translation>
            <numerusform>%n Datei verwendet dies und funktioniert danach womöglich nicht mehr. Sie können dies rückgängig machen.</numerusform>
            <numerusform>%n Dateien verwenden dies und funktionieren danach womöglich nicht mehr. Sie können dies rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved %1 to the trash.</source>
        <translation>%1 wurde in den Papierkorb verschoben.</translation>
    </message>
</context>
<context>
    <name>kiln::ReportView</name>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>Cancelled. The published versions are as they were.</source>
        <translation>Abgebrochen. Die veröffentlichten Versionen sind unverändert.</translation>
    </message>
    <message>
        <source>Nothing is published, since the project may not run its programs.</source>
        <translation>Es wird nichts veröffentlicht, da das Projekt seine Programme nicht ausführen darf.</translation>
    </message>
    <message>
        <source>Nothing is published until these errors are mended.</source>
        <translation>Es wird nichts veröffentlicht, bis diese Fehler behoben sind.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>kiln::ResourceBrowser</name>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>&amp;Thumbnails</source>
        <translation>&amp;Vorschaubilder</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search by name, or with type:, tag: or state:</source>
        <translation>Nach Namen suchen oder mit type:, tag: oder state:</translation>
    </message>
    <message>
        <source>Every word must match. For example: brick type:texture platform:android</source>
        <translation>Jedes Wort muss passen. Zum Beispiel: brick type:texture platform:android</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>The project&apos;s configuration cannot be read</source>
        <translation>Die Konfiguration des Projekts lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Looking through the project…</source>
        <translation>Das Projekt wird durchgesehen…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Try fewer words, or another state.</source>
        <translation>Versuchen Sie weniger Wörter oder einen anderen Status.</translation>
    </message>
    <message>
        <source>No content yet</source>
        <translation>Noch keine Inhalte</translation>
    </message>
    <message>
        <source>Drop textures, models, sounds and levels here, or save them in the project&apos;s folder %1.</source>
        <translation>Legen Sie Texturen, Modelle, Sounds und Level hier ab, oder speichern Sie sie im Projektordner %1.</translation>
    </message>
</context>
<context>
    <name>kiln::ResourceModel</name>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Element</numerusform>
            <numerusform>%Ln Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>The source is %1.</source>
        <translation>Die Quelle ist %1 groß.</translation>
    </message>
    <message>
        <source>Built on %1.</source>
        <translation>Gebaut am %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>From the shared cache</source>
        <translation>Aus dem gemeinsamen Cache</translation>
    </message>
</context>
<context>
    <name>kiln::ResourceTreeView</name>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
</context>
<context>
    <name>kiln::ResultPage</name>
    <message>
        <source>&amp;Open Folder</source>
        <translation>&amp;Ordner öffnen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is published.</source>
        <translation>Version %1 von „%2“ ist veröffentlicht.</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is still the latest: nothing had changed.</source>
        <translation>Version %1 von „%2“ bleibt die neueste: Nichts hatte sich geändert.</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>&amp;Neu beginnen</translation>
    </message>
</context>
<context>
    <name>kiln::ReviewModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Zuwachs</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>kiln::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Nothing has changed since version %1 of “%2”.</source>
        <translation>Seit Version %1 von „%2“ hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Working out what would be published.</source>
        <translation>Es wird ermittelt, was veröffentlicht würde.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Notes on this version, if you like. Players can read them.</source>
        <translation>Notizen zu dieser Version, wenn Sie möchten. Spieler können sie lesen.</translation>
    </message>
    <message>
        <source>This will be version %1 of “%2”.</source>
        <translation>Dies wird Version %1 von „%2“.</translation>
    </message>
    <message>
        <source>Its packages are those of %1.</source>
        <translation>Ihre Pakete sind die von %1.</translation>
    </message>
    <message>
        <source>Updating to it downloads up to %1.</source>
        <translation>Ein Update darauf lädt bis zu %1 herunter.</translation>
    </message>
    <message>
        <source>A player downloads up to %1.</source>
        <translation>Ein Spieler lädt bis zu %1 herunter.</translation>
    </message>
</context>
<context>
    <name>kiln::Server</name>
    <message>
        <source>&quot;%1&quot; is not an address to listen on. Use a numeric one, such as 0.0.0.0.</source>
        <translation>„%1“ ist keine Adresse, auf der Kiln lauschen kann. Verwenden Sie eine numerische, etwa 0.0.0.0.</translation>
    </message>
    <message>
        <source>Port %1 is already in use, perhaps by another Kiln. Stop that program, or set another %2 in serve.json.</source>
        <translation>Port %1 ist schon belegt, vielleicht von einem anderen Kiln. Beenden Sie dieses Programm, oder ändern Sie %2 in serve.json.</translation>
    </message>
    <message>
        <source>Cannot listen on %1, port %2: %3.</source>
        <translation>Lauschen auf %1, Port %2, nicht möglich: %3.</translation>
    </message>
    <message>
        <source>Use POST /rebuild, GET /build/ID or GET /events.</source>
        <translation>Verwenden Sie POST /rebuild, GET /build/ID oder GET /events.</translation>
    </message>
</context>
<context>
    <name>kiln::SettingField</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>name=value, …</source>
        <translation>Name=Wert, …</translation>
    </message>
    <message>
        <source>one, another, …</source>
        <translation>eins, zwei, …</translation>
    </message>
</context>
<context>
    <name>kiln::SettingsForm</name>
    <message>
        <source>from the pipeline</source>
        <translation>aus der Pipeline</translation>
    </message>
    <message>
        <source>from the package %1</source>
        <translation>aus dem Paket %1</translation>
    </message>
    <message>
        <source>from the folder %1</source>
        <translation>aus dem Ordner %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>set here</source>
        <translation>hier gesetzt</translation>
    </message>
    <message>
        <source>several layers</source>
        <translation>mehrere Ebenen</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n exception(s)</source>
        <translation>
            <numerusform>%n Ausnahme</numerusform>
            <numerusform>%n Ausnahmen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::SharedCacheDialog</name>
    <message>
        <source>The cache can be read.</source>
        <translation>Der Cache ist lesbar.</translation>
    </message>
    <message>
        <source>The cache can be read and written.</source>
        <translation>Der Cache ist les- und beschreibbar.</translation>
    </message>
    <message>
        <source>Folder or URL</source>
        <translation>Ordner oder URL</translation>
    </message>
    <message>
        <source>&amp;Read only: take results, and put none in</source>
        <translation>Nur &amp;lesen: Ergebnisse holen, aber keine ablegen</translation>
    </message>
    <message>
        <source>Shared Cache</source>
        <translation>Gemeinsamer Cache</translation>
    </message>
    <message>
        <source>With no user, a token</source>
        <translation>Ohne Benutzer: ein Token</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>What one of the team has built, the others download.</source>
        <translation>Was jemand im Team gebaut hat, laden die anderen herunter.</translation>
    </message>
    <message>
        <source>&amp;Folder or URL</source>
        <translation>&amp;Ordner oder URL</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Benutzer</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>Builds use the cache that KILN_SHARED_CACHE names.</source>
        <translation>Builds verwenden den Cache, den KILN_SHARED_CACHE nennt.</translation>
    </message>
    <message>
        <source>With no folder or URL, builds use no shared cache.</source>
        <translation>Ohne Ordner oder URL verwenden Builds keinen gemeinsamen Cache.</translation>
    </message>
    <message>
        <source>Builds of every project will use %1. This is kept in your own settings.</source>
        <translation>Builds aller Projekte verwenden %1. Das wird in Ihren eigenen Einstellungen gespeichert.</translation>
    </message>
    <message>
        <source>Trying…</source>
        <translation>Wird versucht…</translation>
    </message>
</context>
<context>
    <name>kiln::ThumbnailGrid</name>
    <message>
        <source>Thumbnails</source>
        <translation>Vorschaubilder</translation>
    </message>
</context>
<context>
    <name>kiln::Tr</name>
    <message>
        <source>Builds and publishes a game&apos;s content for every platform.</source>
        <translation>Baut und veröffentlicht die Inhalte eines Spiels für jede Plattform.</translation>
    </message>
    <message>
        <source>The folder of the project to open.</source>
        <translation>Der Ordner des Projekts, das geöffnet werden soll.</translation>
    </message>
    <message>
        <source>Cannot read it: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Cannot write it: %1. Free some space and try again.</source>
        <translation>Schreiben nicht möglich: %1. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot write it: %1. Check the folder and its permissions.</source>
        <translation>Schreiben nicht möglich: %1. Prüfen Sie den Ordner und seine Rechte.</translation>
    </message>
    <message>
        <source>another Kiln</source>
        <translation>ein anderes Kiln</translation>
    </message>
    <message>
        <source>It is in use by %1. Try again when that has finished.</source>
        <translation>Belegt durch %1. Versuchen Sie es erneut, wenn das beendet ist.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB. Split it.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Cannot make this folder: %1.</source>
        <translation>Dieser Ordner lässt sich nicht anlegen: %1.</translation>
    </message>
    <message>
        <source>Cannot delete it: %1.</source>
        <translation>Löschen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>The file is empty. Write its contents, or delete it to use the defaults.</source>
        <translation>Die Datei ist leer. Füllen Sie sie, oder löschen Sie sie, um die Vorgaben zu verwenden.</translation>
    </message>
    <message>
        <source>There is more text after the end of the data. Remove it, or check the brackets.</source>
        <translation>Nach dem Ende der Daten folgt weiterer Text. Entfernen Sie ihn, oder prüfen Sie die Klammern.</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with */.</source>
        <translation>Dieser Kommentar endet nie. Schließen Sie ihn mit */.</translation>
    </message>
    <message>
        <source>The file has an unresolved merge conflict. Keep one side and remove the markers.</source>
        <translation>Die Datei enthält einen ungelösten Merge-Konflikt. Behalten Sie eine Seite und entfernen Sie die Markierungen.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep. Flatten the data.</source>
        <translation>Klammern sind tiefer als %1 Ebenen verschachtelt. Machen Sie die Daten flacher.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add %1.</source>
        <translation>Diese Klammer wird nie geschlossen. Ergänzen Sie %1.</translation>
    </message>
    <message>
        <source>Expected a comma or %1 here.</source>
        <translation>Hier wird ein Komma oder %1 erwartet.</translation>
    </message>
    <message>
        <source>Expected a name in quotes here.</source>
        <translation>Hier wird ein Name in Anführungszeichen erwartet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice. Remove one.</source>
        <translation>„%1“ ist zweimal angegeben. Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>Expected a colon after &quot;%1&quot;.</source>
        <translation>Nach „%1“ wird ein Doppelpunkt erwartet.</translation>
    </message>
    <message>
        <source>Expected a value here.</source>
        <translation>Hier wird ein Wert erwartet.</translation>
    </message>
    <message>
        <source>%1 is not a value. If it is text, put it in quotes.</source>
        <translation>%1 ist kein Wert. Wenn es Text ist, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This text has no closing quote on its line. Add one.</source>
        <translation>Diesem Text fehlt in seiner Zeile das schließende Anführungszeichen. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>A backslash starts an escape here. In a path, write / or \\ instead.</source>
        <translation>Ein Backslash beginnt hier eine Escape-Sequenz. Schreiben Sie in einem Pfad stattdessen / oder \\.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>The ASTC codec failed: %1.</source>
        <translation>Der ASTC-Codec ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>its groups are nested more than %1 deep</source>
        <translation>ihre Gruppen sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>its text is not converted to paths, so it would depend on a machine&apos;s fonts</source>
        <translation>ihr Text ist nicht in Pfade umgewandelt und hinge daher von den Schriften des Rechners ab</translation>
    </message>
    <message>
        <source>it links to an image instead of embedding it</source>
        <translation>sie verweist auf ein Bild, statt es einzubetten</translation>
    </message>
    <message>
        <source>Kiln draws SVG without &lt;%1&gt;. If the picture looks wrong, export a PNG beside it.</source>
        <translation>Kiln zeichnet SVG ohne &lt;%1&gt;. Wenn das Bild falsch aussieht, exportieren Sie ein PNG daneben.</translation>
    </message>
    <message>
        <source>it was saved with &quot;better but slower compression&quot;</source>
        <translation>sie wurde mit „besserer, aber langsamerer Kompression“ gespeichert</translation>
    </message>
    <message>
        <source>it is grey or indexed, and has layer groups, masks or blend modes</source>
        <translation>sie ist grau oder indiziert und hat Ebenengruppen, Masken oder Mischmodi</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Save it with &quot;Maximize Compatibility&quot; on, or export a PNG beside it.</source>
        <translation>Speichern Sie sie mit „Kompatibilität maximieren“, oder exportieren Sie ein PNG daneben.</translation>
    </message>
    <message>
        <source>Export a PNG beside it.</source>
        <translation>Exportieren Sie ein PNG daneben.</translation>
    </message>
    <message>
        <source>Export it again as an EXR with one RGB or RGBA layer.</source>
        <translation>Exportieren Sie sie erneut als EXR mit einer RGB- oder RGBA-Ebene.</translation>
    </message>
    <message>
        <source>Export it as a PNG instead.</source>
        <translation>Exportieren Sie sie stattdessen als PNG.</translation>
    </message>
    <message>
        <source>This %1 file cannot be read: %2. %3</source>
        <translation>Diese %1-Datei lässt sich nicht lesen: %2. %3</translation>
    </message>
    <message>
        <source>it is damaged, or uses a feature that is not supported</source>
        <translation>sie ist beschädigt oder nutzt eine nicht unterstützte Funktion</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>sie endet zu früh</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>The file is empty. Export the image again.</source>
        <translation>Die Datei ist leer. Exportieren Sie das Bild erneut.</translation>
    </message>
    <message>
        <source>This is not an image that Kiln reads. Export it as PNG, JPEG, TGA, BMP, TIFF, WebP, SVG, PSD, Krita, XCF, EXR or HDR.</source>
        <translation>Dies ist kein Bild, das Kiln liest. Exportieren Sie es als PNG, JPEG, TGA, BMP, TIFF, WebP, SVG, PSD, Krita, XCF, EXR oder HDR.</translation>
    </message>
    <message>
        <source>its header is damaged, gives no size, or is of a kind that is not supported</source>
        <translation>ihr Header ist beschädigt, nennt keine Größe oder ist von einer nicht unterstützten Art</translation>
    </message>
    <message>
        <source>The image is %1×%2 pixels, and the limit is %3×%3. Scale it down, or split it.</source>
        <translation>Das Bild hat %1×%2 Pixel, die Grenze ist %3×%3. Verkleinern oder teilen Sie es.</translation>
    </message>
    <message>
        <source>The image cannot be opened: %1.</source>
        <translation>Das Bild lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The texture has no level %1.</source>
        <translation>Die Textur hat keine Stufe %1.</translation>
    </message>
    <message>
        <source>Level %1 of the texture has the wrong length.</source>
        <translation>Stufe %1 der Textur hat die falsche Länge.</translation>
    </message>
    <message>
        <source>The texture is damaged. Build it again.</source>
        <translation>Die Textur ist beschädigt. Bauen Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is not a kind of texture that Kiln builds.</source>
        <translation>Diese Art von Textur baut Kiln nicht.</translation>
    </message>
    <message>
        <source>it changed while being read</source>
        <translation>es hat sich beim Lesen geändert</translation>
    </message>
    <message>
        <source>Cannot read this package to make a patch: %1.</source>
        <translation>Dieses Paket lässt sich nicht lesen, um einen Patch zu erstellen: %1.</translation>
    </message>
    <message>
        <source>Cannot compress a patch: %1.</source>
        <translation>Ein Patch lässt sich nicht komprimieren: %1.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run git lfs pull.</source>
        <translation>Dies ist ein Git-LFS-Zeiger, nicht die Datei selbst. Führen Sie git lfs pull aus.</translation>
    </message>
    <message>
        <source>It needs &quot;%1&quot;, which does not exist. Add the file, or mend its name.</source>
        <translation>Benötigt wird „%1“, das nicht existiert. Fügen Sie die Datei hinzu, oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>Expected a pattern in quotes here, such as &quot;sprites/*.png&quot;.</source>
        <translation>Hier wird ein Muster in Anführungszeichen erwartet, etwa &quot;sprites/*.png&quot;.</translation>
    </message>
    <message>
        <source>This Kiln reads atlases of version %1. Update Kiln.</source>
        <translation>Dieses Kiln liest Atlanten der Version %1. Aktualisieren Sie Kiln.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a setting. Put {&quot;atlas&quot;: {&quot;%1&quot;: %2}} into a file named like this one, with .kiln added.</source>
        <translation>„%1“ ist eine Einstellung. Schreiben Sie {&quot;atlas&quot;: {&quot;%1&quot;: %2}} in eine Datei, die wie diese heißt, mit angehängtem .kiln.</translation>
    </message>
    <message>
        <source>An atlas has &quot;sprites&quot;, &quot;exclude&quot; and &quot;version&quot;, but no &quot;%1&quot;.</source>
        <translation>Ein Atlas hat &quot;sprites&quot;, &quot;exclude&quot; und &quot;version&quot;, aber kein &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This atlas was already packed by Spine or libGDX. To ship it as it is, send &quot;atlas&quot; to the &quot;copy&quot; processor in pipeline.json.</source>
        <translation>Dieser Atlas wurde bereits von Spine oder libGDX gepackt. Um ihn unverändert auszuliefern, weisen Sie &quot;atlas&quot; in pipeline.json dem Prozessor &quot;copy&quot; zu.</translation>
    </message>
    <message>
        <source>An .atlas file may hold at most 1 MB. Name sprites by pattern, such as &quot;sprites/*.png&quot;.</source>
        <translation>Eine .atlas-Datei darf höchstens 1 MB groß sein. Nennen Sie Sprites per Muster, etwa &quot;sprites/*.png&quot;.</translation>
    </message>
    <message>
        <source>The atlas names no sprites. Write, for example, {&quot;sprites&quot;: [&quot;sprites/*.png&quot;]}.</source>
        <translation>Der Atlas nennt keine Sprites. Schreiben Sie zum Beispiel {&quot;sprites&quot;: [&quot;sprites/*.png&quot;]}.</translation>
    </message>
    <message>
        <source>With its extruded edge this sprite is %1×%2 pixels, and the atlas&apos;s pages are at most %3×%3. Raise the atlas&apos;s &quot;maxSize&quot;, or scale the sprite down.</source>
        <translation>Mit erweitertem Rand hat dieses Sprite %1×%2 Pixel, die Seiten des Atlas haben höchstens %3×%3. Erhöhen Sie &quot;maxSize&quot; des Atlas, oder verkleinern Sie das Sprite.</translation>
    </message>
    <message>
        <source>Clear pixels between sprites.</source>
        <translation>Transparente Pixel zwischen Sprites.</translation>
    </message>
    <message>
        <source>Leaves out the clear rows and columns around each sprite.</source>
        <translation>Lässt die transparenten Zeilen und Spalten um jedes Sprite weg.</translation>
    </message>
    <message>
        <source>How many times each sprite&apos;s edge is repeated outwards.</source>
        <translation>Wie oft der Rand jedes Sprites nach außen wiederholt wird.</translation>
    </message>
    <message>
        <source>The longest side of a page.</source>
        <translation>Die längste Kante einer Seite.</translation>
    </message>
    <message>
        <source>Packs sprites into texture pages, with a sheet that Phaser and PixiJS read.</source>
        <translation>Packt Sprites in Texturseiten, mit einem Sheet, das Phaser und PixiJS lesen.</translation>
    </message>
    <message>
        <source>The atlas needs %1 pages, and the limit is %2. Raise &quot;maxSize&quot;, or split it.</source>
        <translation>Der Atlas braucht %1 Seiten, die Grenze ist %2. Erhöhen Sie &quot;maxSize&quot;, oder teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>No image matches &quot;%1&quot;. Patterns start from the atlas&apos;s folder.</source>
        <translation>Kein Bild passt zu „%1“. Muster beginnen im Ordner des Atlas.</translation>
    </message>
    <message>
        <source>The atlas has no sprites. Add images, or mend its patterns.</source>
        <translation>Der Atlas hat keine Sprites. Fügen Sie Bilder hinzu, oder korrigieren Sie seine Muster.</translation>
    </message>
    <message>
        <source>An atlas may hold at most %1 sprites. Split it.</source>
        <translation>Ein Atlas darf höchstens %1 Sprites enthalten. Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both be the sprite &quot;%3&quot;. Rename or exclude one.</source>
        <translation>„%1“ und „%2“ wären beide das Sprite „%3“. Benennen Sie eines um, oder schließen Sie es aus.</translation>
    </message>
    <message>
        <source>Ships the file as it is.</source>
        <translation>Liefert die Datei unverändert aus.</translation>
    </message>
    <message>
        <source>Turns an XML group of entities into a validated entity tree.</source>
        <translation>Macht aus einer XML-Gruppe von Entitäten einen geprüften Entitätenbaum.</translation>
    </message>
    <message>
        <source>A zero quaternion is no rotation at all. For none, write 0,0,0,1.</source>
        <translation>Ein Null-Quaternion ist keine gültige Drehung. Schreiben Sie 0,0,0,1 für keine Drehung.</translation>
    </message>
    <message>
        <source>The outermost element must be &lt;group&gt;, not &lt;%1&gt;.</source>
        <translation>Das äußerste Element muss &lt;group&gt; sein, nicht &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not belong in &lt;%2&gt;. A group holds &lt;entity&gt; elements, and they hold &lt;property&gt; elements.</source>
        <translation>&lt;%1&gt; gehört nicht in &lt;%2&gt;. Eine Gruppe enthält &lt;entity&gt;-Elemente, und diese enthalten &lt;property&gt;-Elemente.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a type attribute.</source>
        <translation>„%1“ braucht ein Attribut type.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the loose text &quot;%2&quot;. Put it in a &lt;property&gt;.</source>
        <translation>„%1“ enthält den losen Text „%2“. Setzen Sie ihn in ein &lt;property&gt;.</translation>
    </message>
    <message>
        <source>The attribute %1 of &quot;%2&quot; is not valid. %3</source>
        <translation>Das Attribut %1 von „%2“ ist ungültig. %3</translation>
    </message>
    <message>
        <source>This entity needs a name attribute.</source>
        <translation>Diese Entität braucht ein Attribut name.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already used on line %2. Give each entity its own.</source>
        <translation>Der Name „%1“ wird schon in Zeile %2 verwendet. Geben Sie jeder Entität einen eigenen.</translation>
    </message>
    <message>
        <source>A property of &quot;%1&quot; needs a name attribute.</source>
        <translation>Eine Eigenschaft von „%1“ braucht ein Attribut name.</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; of &quot;%2&quot; has both a value attribute and text. Keep one.</source>
        <translation>Die Eigenschaft „%1“ von „%2“ hat sowohl ein Attribut value als auch Text. Behalten Sie eines.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has the property &quot;%2&quot;, on line %3. Remove one.</source>
        <translation>„%1“ hat die Eigenschaft „%2“ schon in Zeile %3. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the unknown attribute &quot;%2&quot;. &lt;%3&gt; takes: %4.</source>
        <translation>„%1“ hat das unbekannte Attribut „%2“. &lt;%3&gt; kennt: %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the parent &quot;%2&quot;, which is not in this group.</source>
        <translation>„%1“ hat das Elternelement „%2“, das nicht in dieser Gruppe ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the parent &quot;%2&quot;, but stands inside &quot;%3&quot;. Keep one of the two.</source>
        <translation>„%1“ hat das Elternelement „%2“, steht aber in „%3“. Behalten Sie eines von beiden.</translation>
    </message>
    <message>
        <source>This group has no root. One entity must have no parent.</source>
        <translation>Diese Gruppe hat keine Wurzel. Eine Entität darf kein Elternelement haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no parent, but the group&apos;s root is already &quot;%2&quot;, on line %3. A group has one root: give this one a parent.</source>
        <translation>„%1“ hat kein Elternelement, aber die Wurzel der Gruppe ist schon „%2“ in Zeile %3. Eine Gruppe hat eine Wurzel: Geben Sie dieser Entität ein Elternelement.</translation>
    </message>
    <message>
        <source>Kiln does not expand &lt;!ENTITY&gt; declarations. Write the text in place.</source>
        <translation>Kiln löst &lt;!ENTITY&gt;-Deklarationen nicht auf. Schreiben Sie den Text an Ort und Stelle.</translation>
    </message>
    <message>
        <source>This is not well-formed XML. %1</source>
        <translation>Dies ist kein wohlgeformtes XML. %1</translation>
    </message>
    <message>
        <source>The model could not be written as glTF.</source>
        <translation>Das Modell ließ sich nicht als glTF schreiben.</translation>
    </message>
    <message>
        <source>It needs more than the 4 GB that a GLB file can hold. Split it.</source>
        <translation>Es braucht mehr als die 4 GB, die eine GLB-Datei fasst. Teilen Sie es auf.</translation>
    </message>
    <message>
        <source>Its faces do not close it, or it reaches more than %1 units from the origin.</source>
        <translation>Seine Flächen schließen ihn nicht, oder er reicht mehr als %1 Einheiten vom Ursprung weg.</translation>
    </message>
    <message>
        <source>It has no volume: it is flat, or inside out.</source>
        <translation>Er hat kein Volumen: Er ist flach oder umgestülpt.</translation>
    </message>
    <message>
        <source>It has more than %1 faces.</source>
        <translation>Er hat mehr als %1 Flächen.</translation>
    </message>
    <message>
        <source>One of its points is not a finite number.</source>
        <translation>Einer seiner Punkte ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>The game&apos;s units for each of the map&apos;s, such as 0.03125.</source>
        <translation>Spieleinheiten je Karteneinheit, etwa 0.03125.</translation>
    </message>
    <message>
        <source>Removes the faces that solid brushes hide.</source>
        <translation>Entfernt die Flächen, die massive Brushes verdecken.</translation>
    </message>
    <message>
        <source>Faces with these textures are not drawn. A name may have * and ?.</source>
        <translation>Flächen mit diesen Texturen werden nicht gezeichnet. Ein Name darf * und ? enthalten.</translation>
    </message>
    <message>
        <source>Gives the brushes of groups, layers and func_detail to the world.</source>
        <translation>Schlägt die Brushes von Gruppen, Ebenen und func_detail der Welt zu.</translation>
    </message>
    <message>
        <source>Turns a Quake-style map into an entity tree and meshes.</source>
        <translation>Macht aus einer Karte im Quake-Stil einen Entitätenbaum und Meshes.</translation>
    </message>
    <message>
        <source>The WAD &quot;%1&quot; was not found. Put it in any folder of a package.</source>
        <translation>Das WAD „%1“ wurde nicht gefunden. Legen Sie es in einen beliebigen Ordner eines Pakets.</translation>
    </message>
    <message>
        <source>Its faces are mapped as if it were %1 × %1.</source>
        <translation>Ihre Flächen werden gemappt, als wäre sie %1 × %1.</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is missing. %2 Add an image of that name, or a WAD that has it.</source>
        <translation>Die Textur „%1“ fehlt. %2 Fügen Sie ein Bild dieses Namens hinzu oder ein WAD, das sie enthält.</translation>
    </message>
    <message>
        <source>The size of the texture &quot;%1&quot; cannot be read from %2. %3</source>
        <translation>Die Größe der Textur „%1“ lässt sich nicht aus %2 lesen. %3</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is %2, which does not ship. See to its settings, or to pipeline.json.</source>
        <translation>Die Textur „%1“ ist %2, das nicht ausgeliefert wird. Prüfen Sie seine Einstellungen oder pipeline.json.</translation>
    </message>
    <message>
        <source>WAD2 textures have no colours of their own, so they come out grey. Put the game&apos;s palette.lmp, of %1 bytes, in any folder of a package.</source>
        <translation>WAD2-Texturen haben keine eigenen Farben und werden daher grau. Legen Sie die palette.lmp des Spiels (%1 Bytes) in einen beliebigen Ordner eines Pakets.</translation>
    </message>
    <message>
        <source>This brush is left out. %1</source>
        <translation>Dieser Brush wird ausgelassen. %1</translation>
    </message>
    <message>
        <source>This patch is left out. %1</source>
        <translation>Dieser Patch wird ausgelassen. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives the key &quot;%2&quot; again. This later value is used.</source>
        <translation>„%1“ gibt den Schlüssel „%2“ erneut an. Dieser spätere Wert gilt.</translation>
    </message>
    <message>
        <source>This map has no worldspawn. Add an entity with that classname.</source>
        <translation>Diese Karte hat kein worldspawn. Fügen Sie eine Entität mit diesem classname hinzu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no classname.</source>
        <translation>„%1“ hat keinen classname.</translation>
    </message>
    <message>
        <source>The %1 of &quot;%2&quot; is ignored: &quot;%3&quot; is not in this map.</source>
        <translation>%1 von „%2“ wird ignoriert: „%3“ ist nicht in dieser Karte.</translation>
    </message>
    <message>
        <source>a key in quotes, a brush or &quot;}&quot;</source>
        <translation>ein Schlüssel in Anführungszeichen, ein Brush oder &quot;}&quot;</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>Dieses Anführungszeichen wird in seiner Zeile nicht geschlossen.</translation>
    </message>
    <message>
        <source>Kiln does not read &quot;%1&quot;. Save the map as Standard, Valve 220, Quake 2 or Quake 3.</source>
        <translation>Kiln liest „%1“ nicht. Speichern Sie die Karte als Standard, Valve 220, Quake 2 oder Quake 3.</translation>
    </message>
    <message>
        <source>a face or &quot;}&quot;</source>
        <translation>eine Fläche oder &quot;}&quot;</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; of &quot;%2&quot; is not valid. %3</source>
        <translation>Der Schlüssel „%1“ von „%2“ ist ungültig. %3</translation>
    </message>
    <message>
        <source>It reaches more than %1 units from the origin.</source>
        <translation>Er reicht mehr als %1 Einheiten vom Ursprung weg.</translation>
    </message>
    <message>
        <source>a value in quotes</source>
        <translation>ein Wert in Anführungszeichen</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>Its points must form a grid whose width and height are odd, and at least 3.</source>
        <translation>Seine Punkte müssen ein Gitter bilden, dessen Breite und Höhe ungerade und mindestens 3 sind.</translation>
    </message>
    <message>
        <source>This is not a WAD2 or WAD3 file.</source>
        <translation>Dies ist keine WAD2- oder WAD3-Datei.</translation>
    </message>
    <message>
        <source>This WAD&apos;s list of contents is damaged. Was the file cut short?</source>
        <translation>Das Inhaltsverzeichnis dieses WADs ist beschädigt. Wurde die Datei abgeschnitten?</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; in this WAD is damaged.</source>
        <translation>Die Textur „%1“ in diesem WAD ist beschädigt.</translation>
    </message>
    <message>
        <source>A DDS file cannot hold %1. Set &quot;container&quot; to &quot;ktx2&quot;, or choose a BC format.</source>
        <translation>Eine DDS-Datei kann %1 nicht enthalten. Setzen Sie &quot;container&quot; auf &quot;ktx2&quot;, oder wählen Sie ein BC-Format.</translation>
    </message>
    <message>
        <source>There is not enough memory for this texture. Scale it down.</source>
        <translation>Der Arbeitsspeicher reicht für diese Textur nicht aus. Verkleinern Sie sie.</translation>
    </message>
    <message>
        <source>This .%1 file is in %2 format, and was read as such. Rename it, or export it as %3.</source>
        <translation>Diese .%1-Datei hat das Format %2 und wurde so gelesen. Benennen Sie sie um, oder exportieren Sie sie als %3.</translation>
    </message>
    <message>
        <source>Turns an image into a texture in a GPU&apos;s format, with mipmaps.</source>
        <translation>Macht aus einem Bild eine Textur in einem GPU-Format, mit Mipmaps.</translation>
    </message>
    <message>
        <source>How pixels are stored; auto goes by the usage and the alpha.</source>
        <translation>Wie Pixel gespeichert werden; auto richtet sich nach Verwendung und Alpha.</translation>
    </message>
    <message>
        <source>The kind of file, for every format but png.</source>
        <translation>Die Dateiart, für jedes Format außer png.</translation>
    </message>
    <message>
        <source>How hard the encoder tries.</source>
        <translation>Wie viel Aufwand der Encoder treibt.</translation>
    </message>
    <message>
        <source>What the values mean; auto goes by the end of the name, such as _n or _orm.</source>
        <translation>Was die Werte bedeuten; auto richtet sich nach dem Namensende, etwa _n oder _orm.</translation>
    </message>
    <message>
        <source>Adds every smaller level, down to one pixel.</source>
        <translation>Fügt jede kleinere Stufe hinzu, bis zu einem Pixel.</translation>
    </message>
    <message>
        <source>Scales larger images down until no side is longer.</source>
        <translation>Verkleinert größere Bilder, bis keine Kante länger ist.</translation>
    </message>
    <message>
        <source>Makes each side a power of two.</source>
        <translation>Macht jede Kante zu einer Zweierpotenz.</translation>
    </message>
    <message>
        <source>Multiplies colour by alpha.</source>
        <translation>Multipliziert die Farbe mit Alpha.</translation>
    </message>
    <message>
        <source>Spreads colour under clear pixels, so that edges have no fringe.</source>
        <translation>Breitet Farbe unter transparenten Pixeln aus, damit Kanten keinen Saum haben.</translation>
    </message>
    <message>
        <source>The threshold of the game&apos;s alpha test, such as 0.5: as much passes it in every mipmap.</source>
        <translation>Die Schwelle des Alphatests im Spiel, etwa 0.5: In jeder Mipmap besteht ihn gleich viel.</translation>
    </message>
    <message>
        <source>Compresses the levels of a KTX2 file with Zstandard.</source>
        <translation>Komprimiert die Stufen einer KTX2-Datei mit Zstandard.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>%1 has too many digits to be kept exactly.</source>
        <translation>%1 hat zu viele Stellen, um genau erhalten zu bleiben.</translation>
    </message>
    <message>
        <source>%1 is below the minimum, %2.</source>
        <translation>%1 liegt unter dem Minimum %2.</translation>
    </message>
    <message>
        <source>%1 is above the maximum, %2.</source>
        <translation>%1 liegt über dem Maximum %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the choices: %2.</source>
        <translation>„%1“ steht nicht zur Wahl: %2.</translation>
    </message>
    <message>
        <source>a class name</source>
        <translation>ein Klassenname</translation>
    </message>
    <message>
        <source>a property or &quot;]&quot;</source>
        <translation>eine Eigenschaft oder &quot;]&quot;</translation>
    </message>
    <message>
        <source>a choice or &quot;]&quot;</source>
        <translation>eine Auswahl oder &quot;]&quot;</translation>
    </message>
    <message>
        <source>Errors not shown: %1.</source>
        <translation>Nicht gezeigte Fehler: %1.</translation>
    </message>
    <message>
        <source>Warnings not shown: %1.</source>
        <translation>Nicht gezeigte Warnungen: %1.</translation>
    </message>
    <message>
        <source>The parent of &quot;%1&quot; makes a cycle: %2. Give one of them another parent.</source>
        <translation>Das Elternelement von „%1“ bildet einen Kreis: %2. Geben Sie einem davon ein anderes Elternelement.</translation>
    </message>
    <message>
        <source>The %1 of &quot;%2&quot; is ignored: the root is always at the origin, and not turned. Move its children instead.</source>
        <translation>%1 von „%2“ wird ignoriert: Die Wurzel liegt immer ungedreht im Ursprung. Verschieben Sie stattdessen ihre Kinder.</translation>
    </message>
    <message>
        <source>The included file &quot;%1&quot; does not exist.</source>
        <translation>Die eingebundene Datei „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>Definitions span more than %1 files.</source>
        <translation>Die Definitionen umfassen mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>This file is larger than %1. Split it up.</source>
        <translation>Diese Datei ist größer als %1. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>An FGD or JSON file of entity types, which checks properties and gives them types.</source>
        <translation>Eine FGD- oder JSON-Datei mit Entitätstypen, die Eigenschaften prüft und ihnen Typen gibt.</translation>
    </message>
    <message>
        <source>The setting definitions names &quot;%1&quot;, which is not in this file&apos;s folder, in one above it, or in the project&apos;s. Add the file, or mend the setting.</source>
        <translation>Die Einstellung definitions nennt „%1“, das weder im Ordner dieser Datei noch darüber noch im Projektordner liegt. Fügen Sie die Datei hinzu, oder korrigieren Sie die Einstellung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>This must be %1.</source>
        <translation>Erwartet wird: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>Für „%1“ wird erwartet: %2.</translation>
    </message>
    <message>
        <source>an object, in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>Only numbers and vectors have a range.</source>
        <translation>Nur Zahlen und Vektoren haben einen Wertebereich.</translation>
    </message>
    <message>
        <source>a value of the property&apos;s type</source>
        <translation>ein Wert vom Typ der Eigenschaft</translation>
    </message>
    <message>
        <source>a list of values</source>
        <translation>eine Liste von Werten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a &quot;type&quot;, such as &quot;number&quot;.</source>
        <translation>„%1“ braucht einen &quot;type&quot;, etwa &quot;number&quot;.</translation>
    </message>
    <message>
        <source>at least the minimum</source>
        <translation>mindestens das Minimum</translation>
    </message>
    <message>
        <source>a name such as &quot;model&quot;, on a property of the type &quot;resource&quot;</source>
        <translation>ein Name wie &quot;model&quot;, bei einer Eigenschaft vom Typ &quot;resource&quot;</translation>
    </message>
    <message>
        <source>the name of a type</source>
        <translation>der Name eines Typs</translation>
    </message>
    <message>
        <source>This Kiln reads version %1 of definitions. Use a newer Kiln.</source>
        <translation>Dieses Kiln liest Definitionen der Version %1. Verwenden Sie ein neueres Kiln.</translation>
    </message>
    <message>
        <source>Definitions need &quot;types&quot;: an object with a member for each.</source>
        <translation>Definitionen brauchen &quot;types&quot;: ein Objekt mit einem Eintrag je Typ.</translation>
    </message>
    <message>
        <source>The file ends where %1 belongs. Was it cut short?</source>
        <translation>Die Datei endet, wo %1 stehen müsste. Wurde sie abgeschnitten?</translation>
    </message>
    <message>
        <source>Expected %1 here, but found &quot;%2&quot;.</source>
        <translation>Hier wird %1 erwartet, gefunden wurde „%2“.</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; of &quot;%2&quot; is not valid. %3</source>
        <translation>Die Eigenschaft „%1“ von „%2“ ist ungültig. %3</translation>
    </message>
    <message>
        <source>It is kept as it is.</source>
        <translation>Der Wert bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks the property &quot;%2&quot;, which the type &quot;%3&quot; requires.</source>
        <translation>„%1“ fehlt die Eigenschaft „%2“, die der Typ „%3“ verlangt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the type &quot;%2&quot;, which the definitions do not offer.</source>
        <translation>„%1“ hat den Typ „%2“, den die Definitionen nicht anbieten.</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the property &quot;%2&quot;, which is not valid for the type &quot;%3&quot;.</source>
        <translation>„%1“ hat die Eigenschaft „%2“, die für den Typ „%3“ nicht gilt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number.</source>
        <translation>„%1“ ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Eine Zahl fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Write it like -12.5, with no unit.</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie sie wie -12.5, ohne Einheit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 numbers where %3 belong.</source>
        <translation>„%1“ hat %2 Zahlen, wo %3 hingehören.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 value where %3 numbers belong.</source>
        <translation>„%1“ hat %2 Wert, wo %3 Zahlen hingehören.</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 1.5.</source>
        <translation>Schreiben Sie Dezimalzahlen mit Punkt, wie 1.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>„%1“ ist weder true noch false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3.</source>
        <translation>„%1“ muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>eine Liste von Texten in Anführungszeichen</translation>
    </message>
    <message>
        <source>names with texts, such as {&quot;name&quot;: &quot;value&quot;}</source>
        <translation>eine Zuordnung von Namen zu Texten wie {&quot;name&quot;: &quot;value&quot;}</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>Expected settings in braces here, such as {&quot;name&quot;: &quot;value&quot;}.</source>
        <translation>Hier werden Einstellungen in geschweiften Klammern erwartet, etwa {&quot;name&quot;: &quot;value&quot;}.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Vorhanden sind: %1.</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;.</source>
        <translation>%1 hat keine Einstellung „%2“.</translation>
    </message>
    <message>
        <source>Trust This Project?</source>
        <translation>Diesem Projekt vertrauen?</translation>
    </message>
    <message>
        <source>Building %1 runs the programs below. They can do anything that you can do on this computer, so go on only if you trust the people who made this project. Kiln remembers a yes for this folder.</source>
        <translation>Beim Bauen von %1 werden die folgenden Programme ausgeführt. Sie können alles tun, was Sie auf diesem Computer tun können. Fahren Sie daher nur fort, wenn Sie den Urhebern dieses Projekts vertrauen. Kiln merkt sich ein Ja für diesen Ordner.</translation>
    </message>
    <message>
        <source>Programs that the build would run</source>
        <translation>Programme, die der Build ausführen würde</translation>
    </message>
    <message>
        <source>&amp;Trust and Build</source>
        <translation>&amp;Vertrauen und bauen</translation>
    </message>
    <message>
        <source>Do &amp;Not Build</source>
        <translation>&amp;Nicht bauen</translation>
    </message>
    <message>
        <source>This project runs its own programs</source>
        <translation>Dieses Projekt führt eigene Programme aus</translation>
    </message>
    <message>
        <source>Cannot be built until %1 is mended.</source>
        <translation>Lässt sich erst bauen, wenn %1 korrigiert ist.</translation>
    </message>
    <message>
        <source>Nothing builds .%1 files, so they are not shipped.</source>
        <translation>Nichts baut .%1-Dateien, daher werden sie nicht ausgeliefert.</translation>
    </message>
    <message>
        <source>%1 built</source>
        <translation>%1 gebaut</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>%1 neu</translation>
    </message>
    <message>
        <source>%1 stale</source>
        <translation>%1 veraltet</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 unhandled</source>
        <translation>%1 unbehandelt</translation>
    </message>
    <message>
        <source>&lt; 1 ms</source>
        <translation>&lt; 1 ms</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>Checking for changes…</source>
        <translation>Änderungen werden gesucht…</translation>
    </message>
    <message>
        <source>Building, %1 of %2 done   %3</source>
        <translation>Wird gebaut, %1 von %2 fertig   %3</translation>
    </message>
    <message>
        <source>Packing %1…</source>
        <translation>%1 wird gepackt…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Unhandled</source>
        <translation>Unbehandelt</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Like the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Kiln will speak this language from its next start.</source>
        <translation>Kiln verwendet diese Sprache ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Build only part K of N even parts of the project&apos;s jobs.</source>
        <translation>Baut nur Teil K von N gleich großen Teilen der Jobs des Projekts.</translation>
    </message>
    <message>
        <source>Keep the database and the target folders in this folder, and write nothing to the project.</source>
        <translation>Legt die Datenbank und die Zielordner in diesem Ordner ab und schreibt nichts ins Projekt.</translation>
    </message>
    <message>
        <source>Build on a Slurm cluster, in up to this many tasks.</source>
        <translation>Baut auf einem Slurm-Cluster, in höchstens so vielen Tasks.</translation>
    </message>
    <message>
        <source>Pass this to sbatch, as in --slurm-option=--partition=art. Repeat it for several.</source>
        <translation>Reicht dies an sbatch weiter, etwa --slurm-option=--partition=art. Mehrfach angebbar.</translation>
    </message>
    <message>
        <source>What --slurm gives its tasks: take the shard from the plan in this folder.</source>
        <translation>Was --slurm seinen Tasks mitgibt: den Shard aus dem Plan in diesem Ordner nehmen.</translation>
    </message>
    <message>
        <source>--shard takes K/N, with K from 1 to N, such as 2/8.</source>
        <translation>--shard erwartet K/N, mit K von 1 bis N, etwa 2/8.</translation>
    </message>
    <message>
        <source>--slurm-option needs --slurm.</source>
        <translation>--slurm-option braucht --slurm.</translation>
    </message>
    <message>
        <source>--slurm takes a whole number from 1 to %1.</source>
        <translation>--slurm erwartet eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>--slurm cannot be combined with --%1.</source>
        <translation>--slurm lässt sich nicht mit --%1 kombinieren.</translation>
    </message>
    <message>
        <source>--slurm brings results back through the shared cache, so that cannot be read-only.</source>
        <translation>--slurm holt die Ergebnisse über den gemeinsamen Cache zurück, daher darf dieser nicht schreibgeschützt sein.</translation>
    </message>
    <message numerus="yes">
        <source>Slurm job %1: %2 processed in %Ln task(s).</source>
        <translation>
            <numerusform>Slurm-Job %1: %2 in %Ln Task verarbeitet.</numerusform>
            <numerusform>Slurm-Job %1: %2 in %Ln Tasks verarbeitet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Build what changed, and go on past failures.</source>
        <translation>Baut, was sich geändert hat, und macht nach Fehlern weiter.</translation>
    </message>
    <message>
        <source>Run every processor, even for what is built.</source>
        <translation>Führt jeden Prozessor aus, auch für bereits Gebautes.</translation>
    </message>
    <message>
        <source>Only this platform. Repeat it for several. By default, generic and every platform.</source>
        <translation>Nur diese Plattform. Mehrfach angebbar. Vorgabe: generic und jede Plattform.</translation>
    </message>
    <message>
        <source>Say what would happen, and leave it at that.</source>
        <translation>Zeigt nur, was geschehen würde.</translation>
    </message>
    <message>
        <source>Run this many jobs at once. By default, one for each core.</source>
        <translation>Führt so viele Jobs gleichzeitig aus. Vorgabe: einer je Kern.</translation>
    </message>
    <message>
        <source>Only this package. Repeat it for several.</source>
        <translation>Nur dieses Paket. Mehrfach angebbar.</translation>
    </message>
    <message>
        <source>Memory for all running jobs, such as 8GB (or KILN_MEMORY). By default, half the machine&apos;s.</source>
        <translation>Arbeitsspeicher für alle laufenden Jobs, etwa 8GB (oder KILN_MEMORY). Vorgabe: die Hälfte des vorhandenen.</translation>
    </message>
    <message>
        <source>Room for stored results (or KILN_CACHE_SIZE). By default, 10GB.</source>
        <translation>Platz für gespeicherte Ergebnisse (oder KILN_CACHE_SIZE). Vorgabe: 10GB.</translation>
    </message>
    <message>
        <source>A folder or an HTTP(S) URL where a team shares results (or KILN_SHARED_CACHE).</source>
        <translation>Ein Ordner oder eine HTTP(S)-URL, wo ein Team Ergebnisse teilt (oder KILN_SHARED_CACHE).</translation>
    </message>
    <message>
        <source>Take results from the shared cache, and put none in.</source>
        <translation>Holt Ergebnisse aus dem gemeinsamen Cache, legt aber keine hinein.</translation>
    </message>
    <message>
        <source>--jobs takes a whole number from 1 to %1.</source>
        <translation>--jobs erwartet eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>%1 processed</source>
        <translation>%1 verarbeitet</translation>
    </message>
    <message>
        <source>%1 restored from the cache</source>
        <translation>%1 aus dem Cache wiederhergestellt</translation>
    </message>
    <message>
        <source>%1 from the shared cache</source>
        <translation>%1 aus dem gemeinsamen Cache</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>Alles ist aktuell.</translation>
    </message>
    <message>
        <source>Nothing was built.</source>
        <translation>Es wurde nichts gebaut.</translation>
    </message>
    <message>
        <source>Cancelled. What was finished is kept.</source>
        <translation>Abgebrochen. Was fertig war, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Delete the target folders. Never sources or published files.</source>
        <translation>Löscht die Zielordner, aber nie Quellen oder veröffentlichte Dateien.</translation>
    </message>
    <message>
        <source>Delete the stored results too.</source>
        <translation>Löscht auch die gespeicherten Ergebnisse.</translation>
    </message>
    <message>
        <source>Would delete %1</source>
        <translation>Würde %1 löschen</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>There is nothing to delete.</source>
        <translation>Es gibt nichts zu löschen.</translation>
    </message>
    <message>
        <source>%1 Archiving %2 of %3</source>
        <translation>%1 Wird archiviert, %2 von %3</translation>
    </message>
    <message>
        <source>Waiting for %1 to finish…</source>
        <translation>Warten, bis %1 fertig ist…</translation>
    </message>
    <message>
        <source>This file was left as it is. For completion, add these settings to it: %1</source>
        <translation>Diese Datei blieb unverändert. Ergänzen Sie darin für die Vervollständigung diese Einstellungen: %1</translation>
    </message>
    <message>
        <source>Would write %1</source>
        <translation>Würde %1 schreiben</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Write the JSON Schemas with which editors complete a project&apos;s settings.</source>
        <translation>Schreibt die JSON-Schemas, mit denen Editoren die Einstellungen eines Projekts vervollständigen.</translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish.</source>
        <translation>Gibt das Vervollständigungsskript für bash, zsh oder fish aus.</translation>
    </message>
    <message>
        <source>Print the reference of &quot;settings&quot; in Markdown, or of &quot;commands&quot; as a man page.</source>
        <translation>Gibt die Referenz zu &quot;settings&quot; in Markdown aus oder die zu &quot;commands&quot; als Manpage.</translation>
    </message>
    <message>
        <source>Make a project in a folder. It overwrites nothing.</source>
        <translation>Erstellt ein Projekt in einem Ordner. Nichts wird überschrieben.</translation>
    </message>
    <message>
        <source>Fill it with the sample game.</source>
        <translation>Füllt es mit dem Beispielspiel.</translation>
    </message>
    <message>
        <source>%1 is a project already.</source>
        <translation>%1 ist bereits ein Projekt.</translation>
    </message>
    <message>
        <source>Made a project in %1. Its sources go into packages/Core.source.</source>
        <translation>In %1 wurde ein Projekt erstellt. Seine Quellen gehören in packages/Core.source.</translation>
    </message>
    <message>
        <source>Look for changes by polling, as a network drive needs.</source>
        <translation>Sucht Änderungen per Polling, wie es ein Netzlaufwerk erfordert.</translation>
    </message>
    <message>
        <source>Watching %1. Press Ctrl+C to stop.</source>
        <translation>%1 wird überwacht. Beenden mit Strg+C.</translation>
    </message>
    <message>
        <source>The project&apos;s folder. By default, the current one.</source>
        <translation>Der Ordner des Projekts. Vorgabe: der aktuelle.</translation>
    </message>
    <message>
        <source>Print only errors.</source>
        <translation>Gibt nur Fehler aus.</translation>
    </message>
    <message>
        <source>Print one JSON document, also on failure.</source>
        <translation>Gibt ein einziges JSON-Dokument aus, auch bei Fehlern.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Show Kiln&apos;s version.</source>
        <translation>Zeigt die Version von Kiln.</translation>
    </message>
    <message>
        <source>Usage: kiln COMMAND [options]</source>
        <translation>Aufruf: kiln BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>&quot;kiln COMMAND --help&quot; lists a command&apos;s options.</source>
        <translation>&quot;kiln BEFEHL --help&quot; listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>See &quot;kiln %1 --help&quot;.</source>
        <translation>Siehe &quot;kiln %1 --help&quot;.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>The form is: %1.</source>
        <translation>Die Form ist: %1.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>The commands are: %1.</source>
        <translation>Die Befehle sind: %1.</translation>
    </message>
    <message>
        <source>Would move %1 to %2</source>
        <translation>Würde %1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Moved %1 to %2</source>
        <translation>%1 nach %2 verschoben</translation>
    </message>
    <message>
        <source>Would rewrite %1:%2: &quot;%3&quot; as &quot;%4&quot;</source>
        <translation>Würde %1:%2 umschreiben: „%3“ zu „%4“</translation>
    </message>
    <message>
        <source>Rewrote %1:%2: &quot;%3&quot; as &quot;%4&quot;</source>
        <translation>%1:%2 umgeschrieben: „%3“ zu „%4“</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Rename a file or a folder, and take its variants, settings and references along.</source>
        <translation>Benennt eine Datei oder einen Ordner um und nimmt Varianten, Einstellungen und Verweise mit.</translation>
    </message>
    <message>
        <source>Save the channel, the folders, patches and compression in publish.json.</source>
        <translation>Speichert Kanal, Ordner, Patches und Kompression in publish.json.</translation>
    </message>
    <message>
        <source>Save these choices as a preset in publish.json.</source>
        <translation>Speichert diese Auswahl als Preset in publish.json.</translation>
    </message>
    <message>
        <source>Build what is stale, then archive it as a new version.</source>
        <translation>Baut Veraltetes und archiviert es dann als neue Version.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message numerus="yes">
        <source>Nothing in the project uses %n file(s). A game may still load any of them by name.</source>
        <translation>
            <numerusform>%n Datei wird nirgends im Projekt verwendet. Ein Spiel kann sie trotzdem über ihren Namen laden.</numerusform>
            <numerusform>%n Dateien werden nirgends im Projekt verwendet. Ein Spiel kann sie trotzdem über ihren Namen laden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either a file or --unused.</source>
        <translation>Geben Sie entweder eine Datei oder --unused an.</translation>
    </message>
    <message>
        <source>Uses:</source>
        <translation>Verwendet:</translation>
    </message>
    <message>
        <source>Used by:</source>
        <translation>Verwendet von:</translation>
    </message>
    <message>
        <source>Show what a file or a folder uses, and what uses it.</source>
        <translation>Zeigt, was eine Datei oder ein Ordner verwendet und wovon sie verwendet werden.</translation>
    </message>
    <message>
        <source>List the files that nothing uses, instead.</source>
        <translation>Listet stattdessen die ungenutzten Dateien auf.</translation>
    </message>
    <message>
        <source>The channel, such as dev or live.</source>
        <translation>Der Kanal, etwa dev oder live.</translation>
    </message>
    <message>
        <source>Notes on the version. Players can read them.</source>
        <translation>Notizen zur Version. Spieler können sie lesen.</translation>
    </message>
    <message>
        <source>The publish folder, relative to the project.</source>
        <translation>Der Veröffentlichungsordner, relativ zum Projekt.</translation>
    </message>
    <message>
        <source>Take what is not given here from this preset in publish.json.</source>
        <translation>Nimmt, was hier nicht angegeben ist, aus diesem Preset in publish.json.</translation>
    </message>
    <message>
        <source>The staging folder, relative to the project.</source>
        <translation>Der Staging-Ordner, relativ zum Projekt.</translation>
    </message>
    <message>
        <source>Add patches from this many earlier versions of each package.</source>
        <translation>Fügt Patches von so vielen früheren Versionen jedes Pakets hinzu.</translation>
    </message>
    <message>
        <source>Add precompressed copies: zstd, gzip, both with a comma, or none.</source>
        <translation>Fügt vorkomprimierte Kopien hinzu: zstd, gzip, beide mit Komma oder none.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a channel. Use a word with no slash or colon.</source>
        <translation>„%1“ eignet sich nicht als Kanalname. Verwenden Sie ein Wort ohne Schrägstrich und Doppelpunkt.</translation>
    </message>
    <message>
        <source>--patches takes a whole number from 0 to %1.</source>
        <translation>--patches erwartet eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>Nothing was published.</source>
        <translation>Es wurde nichts veröffentlicht.</translation>
    </message>
    <message>
        <source>Nothing changed since version %1 in %2</source>
        <translation>Keine Änderung seit Version %1 in %2</translation>
    </message>
    <message>
        <source>Would publish version %1 to %2</source>
        <translation>Würde Version %1 in %2 veröffentlichen</translation>
    </message>
    <message>
        <source>Published version %1 to %2</source>
        <translation>Version %1 in %2 veröffentlicht</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 to %2.</source>
        <translation>--%1 erwartet eine ganze Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalte</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>A rebuild needs this token: %1</source>
        <translation>Ein Neubau braucht dieses Token: %1</translation>
    </message>
    <message>
        <source>Build on save, and serve the content and its reload events over HTTP.</source>
        <translation>Baut beim Speichern und stellt die Inhalte und ihre Reload-Ereignisse über HTTP bereit.</translation>
    </message>
    <message>
        <source>The address to listen on. By default, only this machine can connect.</source>
        <translation>Die Adresse, auf der gelauscht wird. Vorgabe: Nur dieser Rechner kann sich verbinden.</translation>
    </message>
    <message>
        <source>What a rebuild must send (or KILN_TOKEN). With --host, random by default.</source>
        <translation>Was eine Anfrage zum Neubau senden muss (oder KILN_TOKEN). Vorgabe mit --host: zufällig.</translation>
    </message>
    <message>
        <source>The web folder&apos;s port. 0 takes a free one.</source>
        <translation>Der Port des Webordners. 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>The packages&apos; port.</source>
        <translation>Der Port der Pakete.</translation>
    </message>
    <message>
        <source>The port for rebuilds and events.</source>
        <translation>Der Port für Neubauten und Ereignisse.</translation>
    </message>
    <message>
        <source>Save the settings in force in serve.json.</source>
        <translation>Speichert die geltenden Einstellungen in serve.json.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2. Put the package in front, as in %3.</source>
        <translation>„%1“ könnte %2 bedeuten. Stellen Sie das Paket voran, wie in %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>The project has no sources yet.</source>
        <translation>Das Projekt hat noch keine Quellen.</translation>
    </message>
    <message>
        <source>Show each resource&apos;s state and its reason. Runs no processor.</source>
        <translation>Zeigt den Status jeder Ressource und den Grund dafür. Führt keinen Prozessor aus.</translation>
    </message>
    <message>
        <source>Build again without the cache, and name every output that differs.</source>
        <translation>Baut erneut ohne den Cache und nennt jede Ausgabe, die abweicht.</translation>
    </message>
    <message>
        <source>Every output equals a clean build&apos;s.</source>
        <translation>Jede Ausgabe gleicht der eines sauberen Builds.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version&apos;s number. &quot;kiln history&quot; lists them.</source>
        <translation>„%1“ ist keine Versionsnummer. &quot;kiln history&quot; listet sie auf.</translation>
    </message>
    <message>
        <source>Name two different channels, as in &quot;kiln promote beta live&quot;.</source>
        <translation>Geben Sie zwei verschiedene Kanäle an, wie in &quot;kiln promote beta live&quot;.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Name the version that gets the notes.</source>
        <translation>Geben Sie die Version an, die die Notizen erhält.</translation>
    </message>
    <message>
        <source>Nothing has been published to the channel &quot;%1&quot;.</source>
        <translation>Im Kanal „%1“ wurde nichts veröffentlicht.</translation>
    </message>
    <message>
        <source>Say how many versions to keep, 1 or more, as in &quot;--keep 5&quot;.</source>
        <translation>Geben Sie an, wie viele Versionen bleiben sollen, mindestens 1, wie in &quot;--keep 5&quot;.</translation>
    </message>
    <message>
        <source>There is nothing to prune.</source>
        <translation>Es gibt nichts aufzuräumen.</translation>
    </message>
    <message>
        <source>Would delete these, and free %1.</source>
        <translation>Würde diese löschen und %1 freigeben.</translation>
    </message>
    <message>
        <source>Deleted these, and freed %1.</source>
        <translation>Diese wurden gelöscht, %1 sind frei geworden.</translation>
    </message>
    <message>
        <source>List a channel&apos;s versions, or change the notes on one.</source>
        <translation>Listet die Versionen eines Kanals auf oder ändert die Notizen zu einer.</translation>
    </message>
    <message>
        <source>Add a new version with an earlier one&apos;s packages.</source>
        <translation>Fügt eine neue Version mit den Paketen einer früheren hinzu.</translation>
    </message>
    <message>
        <source>Copy a version, by default the latest, from one channel to another.</source>
        <translation>Kopiert eine Version (Vorgabe: die neueste) von einem Kanal in einen anderen.</translation>
    </message>
    <message>
        <source>Keep this many of the newest versions.</source>
        <translation>Behält so viele der neuesten Versionen.</translation>
    </message>
    <message>
        <source>Delete old versions, and the files that only they name.</source>
        <translation>Löscht alte Versionen und die Dateien, die nur sie verwenden.</translation>
    </message>
    <message>
        <source>Build, and build again whenever a file is saved.</source>
        <translation>Baut, und baut erneut, sobald eine Datei gespeichert wird.</translation>
    </message>
    <message>
        <source>the lock cannot be made</source>
        <translation>die Sperre lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>The file was saved as rich text. Save it as plain text.</source>
        <translation>Die Datei wurde als formatierter Text gespeichert. Speichern Sie sie als reinen Text.</translation>
    </message>
    <message>
        <source>A number has no comma in it. Write it like 0.5 or 1024.</source>
        <translation>Eine Zahl enthält kein Komma. Schreiben Sie sie wie 0.5 oder 1024.</translation>
    </message>
    <message>
        <source>Nothing was submitted to Slurm, since the shared cache does not work.</source>
        <translation>An Slurm wurde nichts übergeben, da der gemeinsame Cache nicht funktioniert.</translation>
    </message>
    <message>
        <source>Cannot submit the build to Slurm. %1 Mend that, or build without --slurm.</source>
        <translation>Der Build lässt sich nicht an Slurm übergeben. %1 Beheben Sie das, oder bauen Sie ohne --slurm.</translation>
    </message>
    <message numerus="yes">
        <source>Submitted job %1, with %Ln task(s).</source>
        <translation>
            <numerusform>Job %1 mit %Ln Task übergeben.</numerusform>
            <numerusform>Job %1 mit %Ln Tasks übergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Task %1 of %2 has finished.</source>
        <translation>Task %1 von %2 ist fertig.</translation>
    </message>
    <message>
        <source>Job %1 may still run. %2 Cancel it with &quot;scancel %1&quot;.</source>
        <translation>Job %1 läuft womöglich noch. %2 Brechen Sie ihn mit &quot;scancel %1&quot; ab.</translation>
    </message>
    <message>
        <source>Task %1 of Slurm job %2 was lost, so what it left was built here.</source>
        <translation>Task %1 des Slurm-Jobs %2 ging verloren, daher wurde sein Rest hier gebaut.</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Die Meldung war: %1</translation>
    </message>
    <message>
        <source>In Slurm task %1: %2</source>
        <translation>In Slurm-Task %1: %2</translation>
    </message>
    <message>
        <source>Another version of Kiln wrote this. Install the same one on every node.</source>
        <translation>Dies hat eine andere Version von Kiln geschrieben. Installieren Sie auf jedem Knoten dieselbe.</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; was not found.</source>
        <translation>Das Programm „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 said &quot;%2&quot;.</source>
        <translation>%1 meldete „%2“.</translation>
    </message>
    <message>
        <source>sbatch gave no job number.</source>
        <translation>sbatch hat keine Jobnummer genannt.</translation>
    </message>
    <message>
        <source>%1 is not inside a package. The packages are: %2.</source>
        <translation>%1 liegt in keinem Paket. Die Pakete sind: %2.</translation>
    </message>
    <message>
        <source>Kiln would take &quot;%1&quot; for a hidden or temporary file. Choose another name.</source>
        <translation>Kiln würde „%1“ für eine versteckte oder temporäre Datei halten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that every system allows. Keep it short, and avoid : * ? &quot; &lt; &gt; |.</source>
        <translation>„%1“ ist kein Name, den jedes System erlaubt. Halten Sie ihn kurz, und vermeiden Sie : * ? &quot; &lt; &gt; |.</translation>
    </message>
    <message>
        <source>A move does not convert a file, so the new name must end in .%1 too.</source>
        <translation>Verschieben konvertiert keine Datei, daher muss auch der neue Name auf .%1 enden.</translation>
    </message>
    <message>
        <source>%1 would claim the same resource as %2. Choose another name.</source>
        <translation>%1 würde dieselbe Ressource beanspruchen wie %2. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This is a whole package. Move the files and folders in it instead.</source>
        <translation>Dies ist ein ganzes Paket. Verschieben Sie stattdessen die Dateien und Ordner darin.</translation>
    </message>
    <message>
        <source>A folder cannot move into itself.</source>
        <translation>Ein Ordner lässt sich nicht in sich selbst verschieben.</translation>
    </message>
    <message>
        <source>This is not a source. A settings file goes wherever its source or its folder goes.</source>
        <translation>Dies ist keine Quelle. Eine Einstellungsdatei folgt immer ihrer Quelle oder ihrem Ordner.</translation>
    </message>
    <message>
        <source>No package has such a file or folder.</source>
        <translation>Kein Paket enthält eine solche Datei oder einen solchen Ordner.</translation>
    </message>
    <message>
        <source>That is its name already.</source>
        <translation>Das ist bereits der Name.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This exists already, and Kiln does not overwrite it.</source>
        <translation>Dies existiert bereits, und Kiln überschreibt es nicht.</translation>
    </message>
    <message>
        <source>Another program has changed this file, so Kiln leaves it as it is.</source>
        <translation>Ein anderes Programm hat diese Datei geändert, daher lässt Kiln sie, wie sie ist.</translation>
    </message>
    <message>
        <source>This file is read-only. Check it out, or change its permissions.</source>
        <translation>Diese Datei ist schreibgeschützt. Checken Sie sie aus, oder ändern Sie ihre Rechte.</translation>
    </message>
    <message>
        <source>This no longer exists.</source>
        <translation>Dies existiert nicht mehr.</translation>
    </message>
    <message>
        <source>This cannot go to the trash. Delete it in the file manager.</source>
        <translation>Dies lässt sich nicht in den Papierkorb verschieben. Löschen Sie es im Dateimanager.</translation>
    </message>
    <message>
        <source>This is no longer in the trash.</source>
        <translation>Dies liegt nicht mehr im Papierkorb.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>These could not be put back: %1</source>
        <translation>Diese ließen sich nicht wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Kiln cannot tell whether &quot;%1&quot; is a reference. If it is, change it to &quot;%2&quot;.</source>
        <translation>Kiln kann nicht erkennen, ob „%1“ ein Verweis ist. Wenn ja, ändern Sie ihn in „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot become &quot;%2&quot; in this format. Choose a plainer name.</source>
        <translation>„%1“ kann in diesem Format nicht zu „%2“ werden. Wählen Sie einen einfacheren Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not match %2, which leaves the atlas. Add a pattern to keep it.</source>
        <translation>„%1“ passt nicht zu %2, das damit aus dem Atlas fällt. Fügen Sie ein Muster hinzu, um es zu behalten.</translation>
    </message>
    <message>
        <source>It uses %1 in a way that Kiln cannot rewrite. Point it at %2.</source>
        <translation>Verwendet %1 auf eine Weise, die Kiln nicht umschreiben kann. Ändern Sie den Verweis in %2.</translation>
    </message>
    <message>
        <source>These folder settings do not apply in the new place.</source>
        <translation>Diese Ordnereinstellungen gelten am neuen Ort nicht.</translation>
    </message>
    <message>
        <source>These folder settings apply in the new place.</source>
        <translation>Diese Ordnereinstellungen gelten am neuen Ort.</translation>
    </message>
    <message>
        <source>The new name has other platform tags, so it serves other platforms, and moves alone.</source>
        <translation>Der neue Name hat andere Plattform-Tags. Die Datei gilt daher für andere Plattformen und wird allein verschoben.</translation>
    </message>
    <message numerus="yes">
        <source>Only a build can tell what %n source(s) use, such as %1. Build first to be sure.</source>
        <translation>
            <numerusform>Nur ein Build kann zeigen, was %n Quelle verwendet: %1. Bauen Sie zuerst, um sicherzugehen.</numerusform>
            <numerusform>Nur ein Build kann zeigen, was %n Quellen verwenden, etwa %1. Bauen Sie zuerst, um sicherzugehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type one extension, such as png.</source>
        <translation>Geben Sie eine einzelne Endung ein, etwa png.</translation>
    </message>
    <message>
        <source>The pipeline has &quot;%1&quot; already.</source>
        <translation>Die Pipeline hat „%1“ bereits.</translation>
    </message>
    <message>
        <source>Use a word or two, with no dot, colon or slash.</source>
        <translation>Verwenden Sie ein oder zwei Wörter ohne Punkt, Doppelpunkt und Schrägstrich.</translation>
    </message>
    <message>
        <source>The project has &quot;%1&quot; already.</source>
        <translation>Das Projekt hat „%1“ bereits.</translation>
    </message>
    <message>
        <source>This cannot be read, so nothing was imported.</source>
        <translation>Dies lässt sich nicht lesen, daher wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Kiln imports at most %1 files at a time.</source>
        <translation>Kiln importiert höchstens %1 Dateien auf einmal.</translation>
    </message>
    <message>
        <source>Files can only be imported into a package. Add one first.</source>
        <translation>Dateien lassen sich nur in ein Paket importieren. Fügen Sie zuerst eines hinzu.</translation>
    </message>
    <message>
        <source>A folder cannot be imported into itself.</source>
        <translation>Ein Ordner lässt sich nicht in sich selbst importieren.</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;.</source>
        <translation>Es gibt keinen Abschnitt „%1“.</translation>
    </message>
    <message>
        <source>Kiln cannot write the new name in this file&apos;s encoding. Save it as UTF-8.</source>
        <translation>Kiln kann den neuen Namen in der Kodierung dieser Datei nicht schreiben. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>at run time</source>
        <translation>zur Laufzeit</translation>
    </message>
    <message>
        <source>as a sprite</source>
        <translation>als Sprite</translation>
    </message>
    <message>
        <source>when built</source>
        <translation>beim Bauen</translation>
    </message>
    <message>
        <source>name in text</source>
        <translation>Name im Text</translation>
    </message>
    <message>
        <source>Restored from the cache</source>
        <translation>Aus dem Cache wiederhergestellt</translation>
    </message>
    <message>
        <source>Fetched from the shared cache</source>
        <translation>Aus dem gemeinsamen Cache geholt</translation>
    </message>
    <message>
        <source>The shared cache %1 is slower than building, so Kiln builds without it.</source>
        <translation>Der gemeinsame Cache %1 ist langsamer als das Bauen, daher baut Kiln ohne ihn.</translation>
    </message>
    <message>
        <source>uploads to the shared cache</source>
        <translation>das Hochladen in den gemeinsamen Cache</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a package of this project, which has: %2.</source>
        <translation>„%1“ ist kein Paket dieses Projekts. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>(On %1.)</source>
        <translation>(Auf %1.)</translation>
    </message>
    <message>
        <source>Not built, because of the error in %1.</source>
        <translation>Nicht gebaut, wegen des Fehlers in %1.</translation>
    </message>
    <message>
        <source>The file kept changing while it was built. Build again once it is saved.</source>
        <translation>Die Datei hat sich beim Bauen ständig geändert. Bauen Sie erneut, sobald sie gespeichert ist.</translation>
    </message>
    <message>
        <source>The file was deleted during the build. Build again.</source>
        <translation>Die Datei wurde während des Builds gelöscht. Bauen Sie erneut.</translation>
    </message>
    <message>
        <source>(It printed more than %1 lines. Only the last ones are kept.)</source>
        <translation>(Es wurden mehr als %1 Zeilen ausgegeben. Nur die letzten bleiben erhalten.)</translation>
    </message>
    <message>
        <source>%1 gave an output the name &quot;%2&quot;, which is taken, too long or not plain ASCII.</source>
        <translation>%1 gab einer Ausgabe den Namen „%2“, der vergeben, zu lang oder kein reines ASCII ist.</translation>
    </message>
    <message>
        <source>%1 reported the output &quot;%2&quot;, but did not write it.</source>
        <translation>%1 hat die Ausgabe „%2“ gemeldet, aber nicht geschrieben.</translation>
    </message>
    <message>
        <source>%1 changes whenever this is built, so this is always stale.</source>
        <translation>%1 ändert sich bei jedem Bauen dieser Ressource, daher ist sie immer veraltet.</translation>
    </message>
    <message>
        <source>%1 is not shipped: %2.</source>
        <translation>%1 wird nicht ausgeliefert: %2.</translation>
    </message>
    <message>
        <source>The nearest file is %1.</source>
        <translation>Die ähnlichste Datei ist %1.</translation>
    </message>
    <message>
        <source>Add it, or mend the name.</source>
        <translation>Fügen Sie die Ressource hinzu, oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;, but there is no such resource.</source>
        <translation>Verweist auf „%1“, aber eine solche Ressource gibt es nicht.</translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;, but there is no such %2.</source>
        <translation>Verweist auf „%1“, aber eine solche Ressource vom Typ %2 gibt es nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2. Add the package, a tag or the type.</source>
        <translation>„%1“ könnte %2 bedeuten. Ergänzen Sie das Paket, ein Tag oder den Typ.</translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;, but that resource is spelled &quot;%2&quot;. Use the same letter case.</source>
        <translation>Verweist auf „%1“, aber diese Ressource schreibt sich „%2“. Verwenden Sie dieselbe Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>files matching %1 were added or removed</source>
        <translation>zu %1 passende Dateien wurden hinzugefügt oder entfernt</translation>
    </message>
    <message>
        <source>files named %1 were added or removed</source>
        <translation>Dateien namens %1 wurden hinzugefügt oder entfernt</translation>
    </message>
    <message>
        <source>setting %1 of %2 changed</source>
        <translation>Einstellung %1 von %2 wurde geändert</translation>
    </message>
    <message>
        <source>the program %1 changed</source>
        <translation>das Programm %1 wurde geändert</translation>
    </message>
    <message>
        <source>it was built for another target</source>
        <translation>wurde für ein anderes Ziel gebaut</translation>
    </message>
    <message>
        <source>%1 appeared</source>
        <translation>%1 ist hinzugekommen</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 ist nicht mehr da</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 wurde geändert</translation>
    </message>
    <message>
        <source>another file now stands for %1</source>
        <translation>für %1 steht jetzt eine andere Datei</translation>
    </message>
    <message>
        <source>Cannot read this folder, so what was built from it stays as it is. Check its permissions.</source>
        <translation>Dieser Ordner lässt sich nicht lesen, daher bleibt das daraus Gebaute, wie es ist. Prüfen Sie seine Rechte.</translation>
    </message>
    <message>
        <source>This name is not valid UTF-8, so it is left out. Rename it.</source>
        <translation>Dieser Name ist kein gültiges UTF-8 und wird daher ausgelassen. Ändern Sie ihn.</translation>
    </message>
    <message>
        <source>Cannot look at this, so what was built from it stays as it is. Check its permissions.</source>
        <translation>Hierauf ist kein Zugriff möglich, daher bleibt das daraus Gebaute, wie es ist. Prüfen Sie die Rechte.</translation>
    </message>
    <message>
        <source>This is neither a file nor a folder, so it is left out.</source>
        <translation>Dies ist weder eine Datei noch ein Ordner und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>This link leads nowhere. Mend it, or delete it.</source>
        <translation>Dieser Link führt ins Leere. Korrigieren oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>This link leads back to a folder that holds it, so it is not followed.</source>
        <translation>Dieser Link führt zurück zu einem Ordner, der ihn enthält, und wird daher nicht verfolgt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a platform, so this file ships everywhere. Did you mean &quot;%2&quot;?</source>
        <translation>„%1“ ist keine Plattform, daher wird diese Datei überall ausgeliefert. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot; for these settings. Name them after a file with its extension, or defaults.kiln.</source>
        <translation>Zu diesen Einstellungen gibt es keine Datei „%1“. Benennen Sie sie nach einer Datei samt Endung, oder nennen Sie sie defaults.kiln.</translation>
    </message>
    <message>
        <source>it now comes from %1, not %2</source>
        <translation>stammt jetzt aus %1 statt aus %2</translation>
    </message>
    <message>
        <source>not built yet</source>
        <translation>noch nicht gebaut</translation>
    </message>
    <message>
        <source>the source changed</source>
        <translation>die Quelle wurde geändert</translation>
    </message>
    <message>
        <source>its output was deleted</source>
        <translation>die Ausgabe wurde gelöscht</translation>
    </message>
    <message>
        <source>its output was changed in the target folder</source>
        <translation>die Ausgabe wurde im Zielordner geändert</translation>
    </message>
    <message>
        <source>%1 has an error: %2</source>
        <translation>%1 hat einen Fehler: %2</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>processor changed from %1 to %2</source>
        <translation>Prozessor wurde von %1 zu %2 geändert</translation>
    </message>
    <message>
        <source>Kiln&apos;s %1 processor was updated</source>
        <translation>Kilns Prozessor %1 wurde aktualisiert</translation>
    </message>
    <message>
        <source>setting %1 changed from %2 to %3</source>
        <translation>Einstellung %1 wurde von %2 zu %3 geändert</translation>
    </message>
    <message>
        <source>its pipeline entry changed</source>
        <translation>der Eintrag in der Pipeline wurde geändert</translation>
    </message>
    <message>
        <source>it has no extension, so no processor takes it</source>
        <translation>hat keine Endung, daher ist kein Prozessor zuständig</translation>
    </message>
    <message>
        <source>no processor for .%1 files in pipeline.json</source>
        <translation>kein Prozessor für .%1-Dateien in pipeline.json</translation>
    </message>
    <message>
        <source>its settings keep it out of the packages</source>
        <translation>die Einstellungen halten sie aus den Paketen heraus</translation>
    </message>
    <message>
        <source>The names of %1 differ only by letter case. Rename all but one.</source>
        <translation>Die Namen von %1 unterscheiden sich nur in der Groß- und Kleinschreibung. Benennen Sie alle bis auf eine Datei um.</translation>
    </message>
    <message>
        <source>a working file, which gives way to its export %1</source>
        <translation>eine Arbeitsdatei, deren Export %1 Vorrang hat</translation>
    </message>
    <message>
        <source>%1 claim the same resource. Rename or delete all but one.</source>
        <translation>%1 beanspruchen dieselbe Ressource. Benennen Sie alle bis auf eine um, oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>a stage of the shader that is built from %1</source>
        <translation>eine Stufe des Shaders, der aus %1 gebaut wird</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>%1 would get data files of the same name. Rename one.</source>
        <translation>%1 erhielten Datendateien desselben Namens. Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>It comes from %1.</source>
        <translation>Die Quelle ist %1.</translation>
    </message>
    <message>
        <source>A clean build makes this file, but it is missing. Run &quot;kiln build&quot;.</source>
        <translation>Ein sauberer Build erzeugt diese Datei, aber sie fehlt. Führen Sie &quot;kiln build&quot; aus.</translation>
    </message>
    <message>
        <source>This differs from a clean build. If it is not just stale, its processor reads something that it does not report, or gives other bytes each time.</source>
        <translation>Dies weicht von einem sauberen Build ab. Wenn es nicht nur veraltet ist, liest sein Prozessor etwas, das er nicht meldet, oder liefert jedes Mal andere Bytes.</translation>
    </message>
    <message>
        <source>A clean build does not make this file. Run &quot;kiln build&quot;.</source>
        <translation>Ein sauberer Build erzeugt diese Datei nicht. Führen Sie &quot;kiln build&quot; aus.</translation>
    </message>
    <message>
        <source>it has no R, G, B or Y channel outside its named layers</source>
        <translation>sie hat außerhalb ihrer benannten Ebenen keinen R-, G-, B- oder Y-Kanal</translation>
    </message>
    <message>
        <source>it holds only layers, and no flattened picture</source>
        <translation>sie enthält nur Ebenen und kein zusammengefügtes Bild</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; was not found. Install it, or mend its name in pipeline.json.</source>
        <translation>Das Programm „%1“ wurde nicht gefunden. Installieren Sie es, oder korrigieren Sie seinen Namen in pipeline.json.</translation>
    </message>
    <message>
        <source>%1 ended without writing its output. Give it {output} as the file to write.</source>
        <translation>%1 endete, ohne seine Ausgabe zu schreiben. Übergeben Sie {output} als die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>was killed by signal %1</source>
        <translation>wurde durch Signal %1 beendet</translation>
    </message>
    <message>
        <source>exited with status %1</source>
        <translation>endete mit Status %1</translation>
    </message>
    <message>
        <source>Cannot start Node: %1.</source>
        <translation>Node lässt sich nicht starten: %1.</translation>
    </message>
    <message>
        <source>%1 reported a failure, and gave no reason.</source>
        <translation>%1 meldete einen Fehlschlag, ohne einen Grund zu nennen.</translation>
    </message>
    <message>
        <source>The processor processors/%1 does not exist. Add it, or mend its &quot;path&quot; in pipeline.json.</source>
        <translation>Der Prozessor processors/%1 existiert nicht. Fügen Sie ihn hinzu, oder korrigieren Sie seinen &quot;path&quot; in pipeline.json.</translation>
    </message>
    <message>
        <source>%1 died on an earlier file, and its maxRestartCount of %2 allows no new start.</source>
        <translation>%1 ist bei einer früheren Datei abgestürzt, und sein maxRestartCount von %2 erlaubt keinen Neustart.</translation>
    </message>
    <message>
        <source>%1 needs Node.js, which was not found. Install it.</source>
        <translation>%1 braucht Node.js, das nicht gefunden wurde. Installieren Sie es.</translation>
    </message>
    <message>
        <source>%1 %2 before it answered.</source>
        <translation>%1 %2, bevor eine Antwort kam.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Install Kiln again.</source>
        <translation>%1 lässt sich nicht starten: %2. Installieren Sie Kiln erneut.</translation>
    </message>
    <message>
        <source>%1 printed more than %2 MiB, and was stopped.</source>
        <translation>%1 hat mehr als %2 MiB ausgegeben und wurde gestoppt.</translation>
    </message>
    <message>
        <source>The build was cancelled.</source>
        <translation>Der Build wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 %2 while building it. The file may be damaged; try exporting it again.</source>
        <translation>%1 %2, während die Datei gebaut wurde. Sie ist womöglich beschädigt; exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 timed out after %2 s, and was stopped. If it needs longer, raise &quot;timeout&quot; in pipeline.json.</source>
        <translation>%1 hat das Zeitlimit von %2 s überschritten und wurde gestoppt. Wenn mehr Zeit nötig ist, erhöhen Sie &quot;timeout&quot; in pipeline.json.</translation>
    </message>
    <message>
        <source>kiln-worker has no processor &quot;%1&quot;. Install Kiln again.</source>
        <translation>kiln-worker hat keinen Prozessor „%1“. Installieren Sie Kiln erneut.</translation>
    </message>
    <message>
        <source>There is not enough memory to build it. Make it smaller, or run fewer jobs.</source>
        <translation>Der Arbeitsspeicher reicht zum Bauen nicht aus. Verkleinern Sie die Datei, oder führen Sie weniger Jobs aus.</translation>
    </message>
    <message>
        <source>The %1 processor gave up: %2.</source>
        <translation>Der Prozessor %1 hat aufgegeben: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Replace the curly quotes with straight ones.</source>
        <translation>Ersetzen Sie die typografischen Anführungszeichen durch gerade.</translation>
    </message>
    <message>
        <source>Write &amp; as &amp;amp;.</source>
        <translation>Schreiben Sie &amp; als &amp;amp;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The setting &quot;ranges&quot; has &quot;%1&quot;. Write a range as &quot;U+0400-U+04FF&quot; or &quot;a-z&quot;, or name one of: %2.</source>
        <translation>Die Einstellung &quot;ranges&quot; enthält „%1“. Schreiben Sie einen Bereich als &quot;U+0400-U+04FF&quot; oder &quot;a-z&quot;, oder nennen Sie einen von: %2.</translation>
    </message>
    <message>
        <source>The font has no glyph for %1. Narrow &quot;ranges&quot;, or use another font.</source>
        <translation>Die Schrift hat keine Glyphe für %1. Grenzen Sie &quot;ranges&quot; ein, oder verwenden Sie eine andere Schrift.</translation>
    </message>
    <message>
        <source>The font %1 has no glyph for %2. Change the text, or use another font.</source>
        <translation>Die Schrift %1 hat keine Glyphe für %2. Ändern Sie den Text, oder verwenden Sie eine andere Schrift.</translation>
    </message>
    <message>
        <source>The font has none of the characters wanted. Set &quot;ranges&quot; or &quot;strings&quot; to those that it has.</source>
        <translation>Die Schrift hat keines der gewünschten Zeichen. Setzen Sie &quot;ranges&quot; oder &quot;strings&quot; auf Zeichen, die sie hat.</translation>
    </message>
    <message>
        <source>So many glyphs of this size would take more than %1. Lower &quot;size&quot;, or narrow &quot;ranges&quot;.</source>
        <translation>So viele Glyphen dieser Größe bräuchten mehr als %1. Verringern Sie &quot;size&quot;, oder grenzen Sie &quot;ranges&quot; ein.</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kerned. Narrow &quot;ranges&quot;, or turn &quot;kerning&quot; off.</source>
        <translation>Nur die ersten %1 Zeichen erhalten Kerning. Grenzen Sie &quot;ranges&quot; ein, oder schalten Sie &quot;kerning&quot; aus.</translation>
    </message>
    <message>
        <source>The height of the em square, in pixels.</source>
        <translation>Die Höhe des Gevierts, in Pixeln.</translation>
    </message>
    <message>
        <source>A bitmap is sharpest at its own size; a distance field scales.</source>
        <translation>Eine Bitmap ist in ihrer eigenen Größe am schärfsten; ein Distanzfeld lässt sich skalieren.</translation>
    </message>
    <message>
        <source>How far a distance field reaches from the outline, in pixels.</source>
        <translation>Wie weit ein Distanzfeld von der Kontur reicht, in Pixeln.</translation>
    </message>
    <message>
        <source>Characters to draw, such as &quot;latin1&quot; or &quot;U+0400-U+04FF&quot;; by default ASCII.</source>
        <translation>Zu zeichnende Zeichen, etwa &quot;latin1&quot; oder &quot;U+0400-U+04FF&quot;; Vorgabe ist ASCII.</translation>
    </message>
    <message>
        <source>String tables whose characters are drawn too, such as &quot;text/*.csv&quot;.</source>
        <translation>Texttabellen, deren Zeichen ebenfalls gezeichnet werden, etwa &quot;text/*.csv&quot;.</translation>
    </message>
    <message>
        <source>Lists the pairs of letters that move closer or apart.</source>
        <translation>Listet die Buchstabenpaare auf, die zusammen- oder auseinanderrücken.</translation>
    </message>
    <message>
        <source>Draws a font&apos;s characters onto bitmap or distance-field pages, with BMFont metrics.</source>
        <translation>Zeichnet die Zeichen einer Schrift auf Bitmap- oder Distanzfeldseiten, mit BMFont-Metriken.</translation>
    </message>
    <message>
        <source>A glyph is too large for a page of %1 pixels. Raise &quot;maxSize&quot;, or lower &quot;size&quot;.</source>
        <translation>Eine Glyphe ist zu groß für eine Seite von %1 Pixeln. Erhöhen Sie &quot;maxSize&quot;, oder verringern Sie &quot;size&quot;.</translation>
    </message>
    <message>
        <source>The file ends before its font does. Copy it again.</source>
        <translation>Die Datei endet mitten in der Schrift. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>It is not a TrueType or OpenType font, or it is damaged. Copy it again.</source>
        <translation>Dies ist keine TrueType- oder OpenType-Schrift, oder sie ist beschädigt. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The font has no outlines. Use one that can be scaled.</source>
        <translation>Die Schrift hat keine Konturen. Verwenden Sie eine skalierbare.</translation>
    </message>
    <message>
        <source>The glyph for %1 is damaged. Leave it out, or mend the font.</source>
        <translation>Die Glyphe für %1 ist beschädigt. Lassen Sie sie weg, oder reparieren Sie die Schrift.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3, and Kiln took the first. Export the model with relative paths.</source>
        <translation>„%1“ könnte %2 oder %3 sein; Kiln hat die erste Datei genommen. Exportieren Sie das Modell mit relativen Pfaden.</translation>
    </message>
    <message>
        <source>Some of its positions are not numbers. Mend the mesh, and export it again.</source>
        <translation>Einige Positionen sind keine Zahlen. Reparieren Sie das Mesh, und exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>A triangle names a vertex that its mesh does not have. Export the model again.</source>
        <translation>Ein Dreieck nennt einen Vertex, den sein Mesh nicht hat. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>Node %1 has two parents. Export the model again.</source>
        <translation>Knoten %1 hat zwei Elternknoten. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>Some nodes are their own ancestors. Export the model again.</source>
        <translation>Einige Knoten sind ihre eigenen Vorfahren. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>Its %1[%2] is incomplete, or names data that the file does not have. Export the model again.</source>
        <translation>%1[%2] ist unvollständig oder nennt Daten, die die Datei nicht hat. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>Its Draco data cannot be read (%1). Export it without Draco compression.</source>
        <translation>Die Draco-Daten lassen sich nicht lesen (%1). Exportieren Sie ohne Draco-Kompression.</translation>
    </message>
    <message>
        <source>It is not valid glTF (%1). Export it again.</source>
        <translation>Dies ist kein gültiges glTF (%1). Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Kiln reads glTF 2 only. Export the model as that.</source>
        <translation>Kiln liest nur glTF 2. Exportieren Sie das Modell in diesem Format.</translation>
    </message>
    <message>
        <source>The file ends before its model does. Copy or export it again.</source>
        <translation>Die Datei endet mitten im Modell. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Its buffer %1 has %2 bytes where %3 belong. Copy or export it again.</source>
        <translation>Puffer %1 hat %2 Bytes statt %3. Kopieren oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The file ends before its glTF does. Copy or export it again.</source>
        <translation>Die Datei endet mitten im glTF. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is not what glTF allows here. Export the model again.</source>
        <translation>Dies erlaubt glTF hier nicht. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>an image named like &quot;%1&quot; in any folder of any package</source>
        <translation>ein Bild mit einem Namen wie „%1“ in einem beliebigen Ordner eines Pakets</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is missing. Kiln looked for: %2. Add it to the package.</source>
        <translation>Die Textur „%1“ fehlt. Gesucht wurde: %2. Fügen Sie sie dem Paket hinzu.</translation>
    </message>
    <message>
        <source>Its image %1 cannot be used. %2</source>
        <translation>Das Bild %1 lässt sich nicht verwenden. %2</translation>
    </message>
    <message>
        <source>The material &quot;%1&quot; has %2 in its %3 slot, but that texture is built as %4. Put {&quot;texture&quot;: {&quot;usage&quot;: &quot;%5&quot;}} in %2.kiln.</source>
        <translation>Das Material „%1“ hat %2 im Slot %3, aber diese Textur wird als %4 gebaut. Schreiben Sie {&quot;texture&quot;: {&quot;usage&quot;: &quot;%5&quot;}} in %2.kiln.</translation>
    </message>
    <message>
        <source>The file is empty. Copy or export it again.</source>
        <translation>Die Datei ist leer. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>It has no nodes, meshes or materials. Export it again with something selected.</source>
        <translation>Das Modell hat weder Knoten noch Meshes noch Materialien. Wählen Sie etwas aus, und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Multiplies every length.</source>
        <translation>Multipliziert jede Länge.</translation>
    </message>
    <message>
        <source>Joins equal vertices, and orders triangles for the vertex cache and against overdraw.</source>
        <translation>Vereint gleiche Vertices und ordnet Dreiecke für den Vertex-Cache und gegen Overdraw.</translation>
    </message>
    <message>
        <source>How many levels of detail to add, each with about half the triangles of the one before.</source>
        <translation>Wie viele Detailstufen hinzukommen, jede mit etwa halb so vielen Dreiecken wie die vorige.</translation>
    </message>
    <message>
        <source>Adds tangents, for normal maps, to meshes that have none.</source>
        <translation>Ergänzt Tangenten für Normal Maps bei Meshes, die keine haben.</translation>
    </message>
    <message>
        <source>Whether the model holds its images, or names texture resources that models share.</source>
        <translation>Ob das Modell seine Bilder enthält oder auf Texturressourcen verweist, die sich Modelle teilen.</translation>
    </message>
    <message>
        <source>Each material&apos;s shader, such as {&quot;*&quot;: &quot;shaders/lit&quot;, &quot;Glass*&quot;: &quot;shaders/glass&quot;}.</source>
        <translation>Der Shader jedes Materials, etwa {&quot;*&quot;: &quot;shaders/lit&quot;, &quot;Glass*&quot;: &quot;shaders/glass&quot;}.</translation>
    </message>
    <message>
        <source>Turns a glTF, FBX, OBJ or DAE model into an optimised GLB, with its textures and shaders.</source>
        <translation>Macht aus einem glTF-, FBX-, OBJ- oder DAE-Modell ein optimiertes GLB, mit seinen Texturen und Shadern.</translation>
    </message>
    <message>
        <source>The mesh &quot;%1&quot; has damaged faces or positions. Export the model again.</source>
        <translation>Das Mesh „%1“ hat beschädigte Flächen oder Positionen. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; is sheared, which glTF cannot hold. Apply its transform before exporting.</source>
        <translation>Der Knoten „%1“ ist geschert, was glTF nicht abbilden kann. Wenden Sie seine Transformation vor dem Export an.</translation>
    </message>
    <message>
        <source>The material library &quot;%1&quot; is missing, so its materials are plain. Add it to the package.</source>
        <translation>Die Materialbibliothek „%1“ fehlt, daher bleiben ihre Materialien schlicht. Fügen Sie sie dem Paket hinzu.</translation>
    </message>
    <message>
        <source>Assimp cannot read the morph targets of a DAE file. Export the model as glTF or FBX.</source>
        <translation>Assimp kann die Morph-Targets einer DAE-Datei nicht lesen. Exportieren Sie das Modell als glTF oder FBX.</translation>
    </message>
    <message>
        <source>It cannot be read as a model (%1). Copy or export it again.</source>
        <translation>Die Datei lässt sich nicht als Modell lesen (%1). Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>It has no faces and no animation. Export it again with something selected.</source>
        <translation>Das Modell hat weder Flächen noch eine Animation. Wählen Sie etwas aus, und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>It does not compile: %1</source>
        <translation>Der Shader lässt sich nicht kompilieren: %1</translation>
    </message>
    <message>
        <source>It has no function &quot;%1&quot; for the %2 stage. Name the right one in &quot;entryPoints&quot;.</source>
        <translation>Es gibt keine Funktion „%1“ für die Stufe %2. Nennen Sie die richtige in &quot;entryPoints&quot;.</translation>
    </message>
    <message>
        <source>Files include each other without end. Add #pragma once to &quot;%1&quot;.</source>
        <translation>Dateien binden einander endlos ein. Ergänzen Sie #pragma once in „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found. Kiln looked for: %2. Mend the name, or add its folder to &quot;includePaths&quot;.</source>
        <translation>„%1“ wurde nicht gefunden. Gesucht wurde: %2. Korrigieren Sie den Namen, oder tragen Sie den Ordner in &quot;includePaths&quot; ein.</translation>
    </message>
    <message>
        <source>It is larger than the %1 that a shader may be.</source>
        <translation>Die Datei überschreitet die für Shader erlaubten %1.</translation>
    </message>
    <message>
        <source>It has no entry point, such as main(). Add one, or save the file again if it was cut short.</source>
        <translation>Es gibt keinen Einstiegspunkt wie main(). Fügen Sie einen hinzu, oder speichern Sie die Datei erneut, falls sie abgeschnitten wurde.</translation>
    </message>
    <message>
        <source>It has no entry point, so nothing is compiled. If it is only for #include, name it .glsli or .hlsli; otherwise set &quot;entryPoints&quot;.</source>
        <translation>Es gibt keinen Einstiegspunkt, daher wird nichts kompiliert. Wenn die Datei nur für #include gedacht ist, geben Sie ihr die Endung .glsli oder .hlsli; sonst setzen Sie &quot;entryPoints&quot;.</translation>
    </message>
    <message>
        <source>The setting &quot;defines&quot; has &quot;%1&quot;, which is no name for a macro.</source>
        <translation>Die Einstellung &quot;defines&quot; enthält „%1“, das kein gültiger Makroname ist.</translation>
    </message>
    <message>
        <source>Compiles GLSL or HLSL to SPIR-V, GLSL ES, HLSL or Metal, with reflection.</source>
        <translation>Kompiliert GLSL oder HLSL zu SPIR-V, GLSL ES, HLSL oder Metal, mit Reflection-Daten.</translation>
    </message>
    <message>
        <source>The language that the platform takes.</source>
        <translation>Die Sprache, die die Plattform erwartet.</translation>
    </message>
    <message>
        <source>Macros, such as {&quot;MAX_LIGHTS&quot;: 4}.</source>
        <translation>Makros, etwa {&quot;MAX_LIGHTS&quot;: 4}.</translation>
    </message>
    <message>
        <source>More folders to search for #include, from the package&apos;s root.</source>
        <translation>Weitere Suchordner für #include, ausgehend von der Wurzel des Pakets.</translation>
    </message>
    <message>
        <source>For HLSL, each stage&apos;s function where it has no usual name, such as {&quot;vertex&quot;: &quot;Skin&quot;}.</source>
        <translation>Für HLSL die Funktion jeder Stufe, wenn sie keinen üblichen Namen hat, etwa {&quot;vertex&quot;: &quot;Skin&quot;}.</translation>
    </message>
    <message>
        <source>The setting &quot;entryPoints&quot; has &quot;%1&quot;, which is no stage, or a repeated one.</source>
        <translation>Die Einstellung &quot;entryPoints&quot; enthält „%1“, das keine Stufe ist oder doppelt vorkommt.</translation>
    </message>
    <message>
        <source>There is not enough memory to translate it.</source>
        <translation>Der Arbeitsspeicher reicht zum Übersetzen nicht aus.</translation>
    </message>
    <message>
        <source>Its %1 stage cannot be written as %2: %3</source>
        <translation>Die Stufe %1 lässt sich nicht als %2 schreiben: %3</translation>
    </message>
    <message>
        <source>The file ends before its sound does. Copy or export it again.</source>
        <translation>Die Datei endet mitten im Sound. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The sound could not be written whole. Is the disk full?</source>
        <translation>Der Sound ließ sich nicht vollständig schreiben. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>It could not be resampled: %1.</source>
        <translation>Die Abtastrate ließ sich nicht umrechnen: %1.</translation>
    </message>
    <message>
        <source>Opus has no rate of %1 Hz. Set &quot;sampleRate&quot; to 8000, 12000, 16000, 24000 or 48000.</source>
        <translation>Opus kennt keine Abtastrate von %1 Hz. Setzen Sie &quot;sampleRate&quot; auf 8000, 12000, 16000, 24000 oder 48000.</translation>
    </message>
    <message>
        <source>Its loop from frame %1 to %2 does not fit its %3 frames. Set the loop again in an editor.</source>
        <translation>Der Loop von Frame %1 bis %2 passt nicht in die %3 Frames des Sounds. Setzen Sie den Loop in einem Editor neu.</translation>
    </message>
    <message>
        <source>Converts a sound to Vorbis, Opus, FLAC or WAV, and keeps its loop points.</source>
        <translation>Wandelt einen Sound in Vorbis, Opus, FLAC oder WAV um und behält seine Loop-Punkte.</translation>
    </message>
    <message>
        <source>Ogg Vorbis and Opus are small; FLAC and 16-bit WAV are lossless.</source>
        <translation>Ogg Vorbis und Opus sind klein; FLAC und 16-Bit-WAV sind verlustfrei.</translation>
    </message>
    <message>
        <source>Frames a second; by default the source&apos;s.</source>
        <translation>Frames pro Sekunde; Vorgabe ist die Rate der Quelle.</translation>
    </message>
    <message>
        <source>Mixes to mono or stereo; by default all channels are kept.</source>
        <translation>Mischt auf Mono oder Stereo; ohne Angabe bleiben alle Kanäle erhalten.</translation>
    </message>
    <message>
        <source>For Vorbis and Opus: from 0, the smallest, to 10, the best.</source>
        <translation>Für Vorbis und Opus: von 0 (am kleinsten) bis 10 (am besten).</translation>
    </message>
    <message>
        <source>Changes the volume so that the loudest sample is at the peak level.</source>
        <translation>Ändert die Lautstärke so, dass das lauteste Sample den Spitzenpegel erreicht.</translation>
    </message>
    <message>
        <source>The level that normalising aims at, in decibels below full scale.</source>
        <translation>Der Zielpegel beim Normalisieren, in Dezibel unter Vollaussteuerung.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Format not recognised</source>
        <translation>Format nicht erkannt</translation>
    </message>
    <message>
        <source>It cannot be read as a sound (%1). Export it again as WAV, AIFF, FLAC, Ogg or MP3.</source>
        <translation>Die Datei lässt sich nicht als Sound lesen (%1). Exportieren Sie sie erneut als WAV, AIFF, FLAC, Ogg oder MP3.</translation>
    </message>
    <message>
        <source>It has %1 channels, and Kiln takes at most %2.</source>
        <translation>Der Sound hat %1 Kanäle, Kiln verarbeitet höchstens %2.</translation>
    </message>
    <message>
        <source>Its sample rate is %1 Hz, and Kiln takes %2 to %3 Hz.</source>
        <translation>Die Abtastrate ist %1 Hz, Kiln verarbeitet %2 bis %3 Hz.</translation>
    </message>
    <message>
        <source>It has samples that are not numbers. Export it again.</source>
        <translation>Der Sound hat Samples, die keine Zahlen sind. Exportieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>The file has a header but no sound. Export it again.</source>
        <translation>Die Datei hat einen Header, aber keinen Ton. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The sound could not be written: %1</source>
        <translation>Der Sound ließ sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already on line %2. Remove one, or give each a context.</source>
        <translation>„%1“ steht schon in Zeile %2. Entfernen Sie einen Eintrag, oder geben Sie jedem einen Kontext.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so its &quot;%1&quot; text cannot be read with certainty. Save it as &quot;CSV UTF-8&quot;.</source>
        <translation>Die Datei ist nicht in Unicode, daher lässt sich ihr Text für „%1“ nicht sicher lesen. Speichern Sie sie als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>It is larger than the %1 that a string table may be. Split it.</source>
        <translation>Die Datei überschreitet die für Texttabellen erlaubten %1. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>This is a workbook, not text. Save it as &quot;CSV UTF-8&quot;.</source>
        <translation>Dies ist eine Arbeitsmappe, kein Text. Speichern Sie sie als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>The setting &quot;sourceLanguage&quot; is &quot;%1&quot;, which is no language. Use a code such as &quot;en&quot;.</source>
        <translation>Die Einstellung &quot;sourceLanguage&quot; ist „%1“, und das ist keine Sprache. Verwenden Sie einen Code wie &quot;en&quot;.</translation>
    </message>
    <message>
        <source>It holds no strings. Add some, or remove the file.</source>
        <translation>Die Datei enthält keine Texte. Fügen Sie welche hinzu, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Text follows this cell&apos;s closing quote. Put the whole cell in quotes, and double each quote inside it.</source>
        <translation>Nach dem schließenden Anführungszeichen dieser Zelle folgt Text. Setzen Sie die ganze Zelle in Anführungszeichen, und verdoppeln Sie jedes darin.</translation>
    </message>
    <message>
        <source>This quote is never closed. Close it, or save the file again if it was cut short.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen. Schließen Sie es, oder speichern Sie die Datei erneut, falls sie abgeschnitten wurde.</translation>
    </message>
    <message>
        <source>Text in quotes belongs here. Write a quote inside a text as \&quot;.</source>
        <translation>Hierher gehört Text in Anführungszeichen. Schreiben Sie ein Anführungszeichen im Text als \&quot;.</translation>
    </message>
    <message>
        <source>A backslash begins an escape that does not exist. Write a backslash as \\.</source>
        <translation>Ein Backslash beginnt eine Escape-Sequenz, die es nicht gibt. Schreiben Sie einen Backslash als \\.</translation>
    </message>
    <message>
        <source>The quotes inside this text were taken as part of it. Other tools need \&quot; for each.</source>
        <translation>Die Anführungszeichen in diesem Text wurden als Teil davon gelesen. Andere Werkzeuge brauchen für jedes \&quot;.</translation>
    </message>
    <message>
        <source>The file ends before this entry&apos;s msgstr. Save it again if it was cut short.</source>
        <translation>Die Datei endet vor dem msgstr dieses Eintrags. Speichern Sie sie erneut, falls sie abgeschnitten wurde.</translation>
    </message>
    <message>
        <source>This line should begin with one of: %1.</source>
        <translation>Diese Zeile sollte mit einem von diesen beginnen: %1.</translation>
    </message>
    <message>
        <source>The header&apos;s Plural-Forms should read like &quot;nplurals=2; plural=(n != 1);&quot;.</source>
        <translation>Plural-Forms im Header sollte etwa so lauten: &quot;nplurals=2; plural=(n != 1);&quot;.</translation>
    </message>
    <message>
        <source>It does not say its language. Add a line such as &quot;Language: fr\n&quot; to its header.</source>
        <translation>Die Datei nennt ihre Sprache nicht. Ergänzen Sie im Header eine Zeile wie &quot;Language: fr\n&quot;.</translation>
    </message>
    <message>
        <source>No row names the languages. Begin with one such as &quot;key,en,fr&quot;. If this is not a string table, give its type the &quot;copy&quot; processor in pipeline.json.</source>
        <translation>Keine Zeile nennt die Sprachen. Beginnen Sie mit einer wie &quot;key,en,fr&quot;. Wenn dies keine Texttabelle ist, weisen Sie ihren Typ in pipeline.json dem Prozessor &quot;copy&quot; zu.</translation>
    </message>
    <message>
        <source>Two columns are for the language &quot;%1&quot;. Remove one.</source>
        <translation>Zwei Spalten gelten für die Sprache „%1“. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is left out, as it names no language. Use a code such as &quot;pt-BR&quot;, or begin its name with &quot;_&quot;.</source>
        <translation>Die Spalte „%1“ wird ausgelassen, da sie keine Sprache nennt. Verwenden Sie einen Code wie &quot;pt-BR&quot;, oder beginnen Sie ihren Namen mit &quot;_&quot;.</translation>
    </message>
    <message>
        <source>No column is for &quot;%1&quot;. Add one, or change the setting &quot;sourceLanguage&quot;.</source>
        <translation>Für „%1“ gibt es keine Spalte. Fügen Sie eine hinzu, oder ändern Sie die Einstellung &quot;sourceLanguage&quot;.</translation>
    </message>
    <message>
        <source>This row has more cells than the header. Put quotes around a text that holds the separator.</source>
        <translation>Diese Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie Texte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This row has a text but no key. Give it one.</source>
        <translation>Diese Zeile hat einen Text, aber keinen Schlüssel. Geben Sie ihr einen.</translation>
    </message>
    <message>
        <source>Turns a CSV sheet or a gettext catalogue into a JSON table for each language.</source>
        <translation>Macht aus einer CSV-Tabelle oder einem gettext-Katalog eine JSON-Tabelle je Sprache.</translation>
    </message>
    <message>
        <source>The language that the others translate; by default a sheet&apos;s first, and English for gettext.</source>
        <translation>Die Sprache, aus der die anderen übersetzt sind; Vorgabe ist die erste einer Tabelle, bei gettext Englisch.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The %1 translation of &quot;%2&quot; is marked fuzzy, so it is not used. Review it.</source>
        <translation>Die Übersetzung (%1) von „%2“ ist als fuzzy markiert und wird daher nicht verwendet. Prüfen Sie sie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no translation in %2.</source>
        <translation>„%1“ hat keine Übersetzung für %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 plural forms, but the header&apos;s Plural-Forms asks for %3.</source>
        <translation>„%1“ hat %2 Pluralformen, aber Plural-Forms im Header verlangt %3.</translation>
    </message>
    <message>
        <source>The %1 translation of &quot;%2&quot; has other placeholders (%3) than its source (%4). Make them agree.</source>
        <translation>Die Übersetzung (%1) von „%2“ hat andere Platzhalter (%3) als ihr Ausgangstext (%4). Gleichen Sie sie an.</translation>
    </message>
    <message numerus="yes">
        <source>From here on, %n more string(s) have no translation in %1.</source>
        <translation>
            <numerusform>Ab hier hat %n weiterer Text keine Übersetzung für %1.</numerusform>
            <numerusform>Ab hier haben %n weitere Texte keine Übersetzung für %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Expected braces here, to hold &quot;%1&quot;.</source>
        <translation>Hier werden geschweifte Klammern erwartet, die „%1“ enthalten.</translation>
    </message>
    <message>
        <source>Expected a list in square brackets here.</source>
        <translation>Hier wird eine Liste in eckigen Klammern erwartet.</translation>
    </message>
    <message>
        <source>Environment variables to add.</source>
        <translation>Zusätzliche Umgebungsvariablen.</translation>
    </message>
    <message>
        <source>The names of environment variables to remove.</source>
        <translation>Die Namen der Umgebungsvariablen, die entfernt werden.</translation>
    </message>
    <message>
        <source>The channel to publish to.</source>
        <translation>Der Kanal, in dem veröffentlicht wird.</translation>
    </message>
    <message>
        <source>Another name for target.</source>
        <translation>Ein anderer Name für target.</translation>
    </message>
    <message>
        <source>From how many earlier versions a changed package gets a patch.</source>
        <translation>Von wie vielen früheren Versionen ein geändertes Paket einen Patch erhält.</translation>
    </message>
    <message>
        <source>The compressed copies to write beside each package.</source>
        <translation>Die komprimierten Kopien, die neben jedes Paket geschrieben werden.</translation>
    </message>
    <message>
        <source>An entry for a built-in</source>
        <translation>Ein Eintrag für einen eingebauten Prozessor</translation>
    </message>
    <message>
        <source>The built-in processor that builds these files.</source>
        <translation>Der eingebaute Prozessor, der diese Dateien baut.</translation>
    </message>
    <message>
        <source>That processor&apos;s settings.</source>
        <translation>Die Einstellungen dieses Prozessors.</translation>
    </message>
    <message>
        <source>A &quot;command&quot; entry</source>
        <translation>Ein &quot;command&quot;-Eintrag</translation>
    </message>
    <message>
        <source>A program and its arguments, which can hold {input}, {output}, {platform} and {depfile}.</source>
        <translation>Ein Programm und seine Argumente, die {input}, {output}, {platform} und {depfile} enthalten können.</translation>
    </message>
    <message>
        <source>The output&apos;s extension; by default the source&apos;s.</source>
        <translation>Die Endung der Ausgabe; Vorgabe ist die der Quelle.</translation>
    </message>
    <message>
        <source>A &quot;path&quot; entry</source>
        <translation>Ein &quot;path&quot;-Eintrag</translation>
    </message>
    <message>
        <source>A Node script in the processors folder.</source>
        <translation>Ein Node-Skript im Ordner processors.</translation>
    </message>
    <message>
        <source>The script&apos;s arguments.</source>
        <translation>Die Argumente des Skripts.</translation>
    </message>
    <message>
        <source>The folder that it starts in; by default the project&apos;s.</source>
        <translation>Der Ordner, in dem es startet; Vorgabe ist der Projektordner.</translation>
    </message>
    <message>
        <source>The most times that one copy is started; 0 for no limit.</source>
        <translation>Wie oft eine Instanz höchstens gestartet wird; 0 für unbegrenzt.</translation>
    </message>
    <message>
        <source>Drops what it prints.</source>
        <translation>Verwirft seine Textausgabe.</translation>
    </message>
    <message>
        <source>Runs a generic file once for each platform.</source>
        <translation>Verarbeitet eine generische Datei einmal je Plattform.</translation>
    </message>
    <message>
        <source>The type in the manifest; by default the extension.</source>
        <translation>Der Typ im Manifest; Vorgabe ist die Endung.</translation>
    </message>
    <message>
        <source>Seconds for one job; by default 600.</source>
        <translation>Sekunden für einen Job; Vorgabe ist 600.</translation>
    </message>
    <message>
        <source>The largest size of a package, such as &quot;Core.android&quot;: &quot;20 MB&quot;.</source>
        <translation>Die Höchstgröße eines Pakets, etwa &quot;Core.android&quot;: &quot;20 MB&quot;.</translation>
    </message>
    <message>
        <source>Named sets of choices for publishing.</source>
        <translation>Benannte Zusammenstellungen von Optionen zum Veröffentlichen.</translation>
    </message>
    <message>
        <source>The project&apos;s name; by default its folder&apos;s.</source>
        <translation>Der Name des Projekts; Vorgabe ist der seines Ordners.</translation>
    </message>
    <message>
        <source>Publishes only these platforms.</source>
        <translation>Veröffentlicht nur diese Plattformen.</translation>
    </message>
    <message>
        <source>Publishes only these packages.</source>
        <translation>Veröffentlicht nur diese Pakete.</translation>
    </message>
    <message>
        <source>A preset</source>
        <translation>Ein Preset</translation>
    </message>
    <message>
        <source>What is served.</source>
        <translation>Was bereitgestellt wird.</translation>
    </message>
    <message>
        <source>The port of the game&apos;s own files; 0 takes a free one.</source>
        <translation>Der Port für die eigenen Dateien des Spiels; 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>The port of the content; 0 takes a free one.</source>
        <translation>Der Port für die Inhalte; 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>The folder of the game&apos;s own files.</source>
        <translation>Der Ordner mit den eigenen Dateien des Spiels.</translation>
    </message>
    <message>
        <source>Rebuilds and reload notices.</source>
        <translation>Neubauten und Reload-Meldungen.</translation>
    </message>
    <message>
        <source>The port of rebuilds and notices; 0 takes a free one.</source>
        <translation>Der Port für Neubauten und Meldungen; 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>The staging folder; by default publish.json&apos;s.</source>
        <translation>Der Staging-Ordner; Vorgabe ist der aus publish.json.</translation>
    </message>
    <message>
        <source>The publish folder; by default publish.json&apos;s.</source>
        <translation>Der Veröffentlichungsordner; Vorgabe ist der aus publish.json.</translation>
    </message>
    <message>
        <source>The channel; by default publish.json&apos;s.</source>
        <translation>Der Kanal; Vorgabe ist der aus publish.json.</translation>
    </message>
    <message>
        <source>Pages from these origins may start a rebuild.</source>
        <translation>Seiten dieser Origins dürfen einen Neubau starten.</translation>
    </message>
    <message>
        <source>A platform&apos;s name, as file names use it.</source>
        <translation>Der Name einer Plattform, wie er in Dateinamen steht.</translation>
    </message>
    <message>
        <source>&quot;command&quot; must list the program and then each argument, such as [&quot;tool&quot;, &quot;{input}&quot;, &quot;{output}&quot;]. No shell reads it.</source>
        <translation>&quot;command&quot; muss das Programm und dann jedes Argument aufzählen, etwa [&quot;tool&quot;, &quot;{input}&quot;, &quot;{output}&quot;]. Es wird von keiner Shell gelesen.</translation>
    </message>
    <message>
        <source>%1 is not a placeholder.</source>
        <translation>%1 ist kein Platzhalter.</translation>
    </message>
    <message>
        <source>&quot;extension&quot; must be up to 32 ASCII letters or digits.</source>
        <translation>&quot;extension&quot; muss aus bis zu 32 ASCII-Buchstaben oder Ziffern bestehen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say what builds it. Give it a &quot;processor&quot;, a &quot;command&quot; or a &quot;path&quot;.</source>
        <translation>„%1“ gibt nicht an, womit es gebaut wird. Ergänzen Sie &quot;processor&quot;, &quot;command&quot; oder &quot;path&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes, and not empty.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein und darf nicht leer sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a built-in processor. Kiln has: %2.</source>
        <translation>„%1“ ist kein eingebauter Prozessor. Kiln hat: %2.</translation>
    </message>
    <message>
        <source>Expected an entry in braces here, such as {&quot;processor&quot;: &quot;copy&quot;}.</source>
        <translation>Hier wird ein Eintrag in geschweiften Klammern erwartet, etwa {&quot;processor&quot;: &quot;copy&quot;}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an extension, such as &quot;png&quot; or &quot;png.android&quot;.</source>
        <translation>„%1“ muss eine Endung sein, etwa &quot;png&quot; oder &quot;png.android&quot;.</translation>
    </message>
    <message>
        <source>Expected entries in braces, such as {&quot;txt&quot;: {&quot;processor&quot;: &quot;copy&quot;}}.</source>
        <translation>Erwartet werden Einträge in geschweiften Klammern, etwa {&quot;txt&quot;: {&quot;processor&quot;: &quot;copy&quot;}}.</translation>
    </message>
    <message>
        <source>Expected a list of platforms, such as [&quot;pc&quot;, &quot;android&quot;].</source>
        <translation>Erwartet wird eine Liste von Plattformen, etwa [&quot;pc&quot;, &quot;android&quot;].</translation>
    </message>
    <message>
        <source>%1 cannot name a platform. Use a word in quotes, with no dot or slash.</source>
        <translation>%1 eignet sich nicht als Plattformname. Verwenden Sie ein Wort in Anführungszeichen, ohne Punkt und Schrägstrich.</translation>
    </message>
    <message>
        <source>Give each platform its own quotes, such as [&quot;pc&quot;, &quot;android&quot;].</source>
        <translation>Setzen Sie jede Plattform in eigene Anführungszeichen, etwa [&quot;pc&quot;, &quot;android&quot;].</translation>
    </message>
    <message>
        <source>A project can have at most %1 platforms.</source>
        <translation>Ein Projekt kann höchstens %1 Plattformen haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a platform of this project, which has: %2. Add it to platform.json if it is new.</source>
        <translation>„%1“ ist keine Plattform dieses Projekts. Vorhanden sind: %2. Wenn sie neu ist, tragen Sie sie in platform.json ein.</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>Schreiben Sie es wie %1.</translation>
    </message>
    <message>
        <source>To make this folder a package, end its name in .source.</source>
        <translation>Damit dieser Ordner ein Paket wird, muss sein Name auf .source enden.</translation>
    </message>
    <message>
        <source>%1 is not a Kiln project: it has no packages folder. Check the path, or run &quot;kiln init&quot; there.</source>
        <translation>%1 ist kein Kiln-Projekt: Der Ordner packages fehlt. Prüfen Sie den Pfad, oder führen Sie dort &quot;kiln init&quot; aus.</translation>
    </message>
    <message>
        <source>Kiln reads this file only under the name %1. Rename it.</source>
        <translation>Kiln liest diese Datei nur unter dem Namen %1. Benennen Sie sie um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a folder, so it must be one line of up to 100 characters, with no dot at its start and none of %2.</source>
        <translation>„%1“ benennt einen Ordner und muss daher eine Zeile mit bis zu 100 Zeichen sein, ohne Punkt am Anfang und ohne %2.</translation>
    </message>
    <message>
        <source>Expected budgets in braces, such as {&quot;Core&quot;: &quot;50 MB&quot;}.</source>
        <translation>Erwartet werden Budgets in geschweiften Klammern, etwa {&quot;Core&quot;: &quot;50 MB&quot;}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of names in quotes.</source>
        <translation>„%1“ muss eine Liste von Namen in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;patches&quot; counts earlier versions. Write a whole number from 0 to %1.</source>
        <translation>&quot;patches&quot; zählt frühere Versionen. Schreiben Sie eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. There can be: %2.</source>
        <translation>Es gibt keine Einstellung „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>Expected presets in braces, such as {&quot;Beta&quot;: {&quot;target&quot;: &quot;beta&quot;}}.</source>
        <translation>Erwartet werden Presets in geschweiften Klammern, etwa {&quot;Beta&quot;: {&quot;target&quot;: &quot;beta&quot;}}.</translation>
    </message>
    <message>
        <source>Expected settings in braces, such as {&quot;name&quot;: &quot;game&quot;}.</source>
        <translation>Erwartet werden Einstellungen in geschweiften Klammern, etwa {&quot;name&quot;: &quot;game&quot;}.</translation>
    </message>
    <message>
        <source>There is no compression &quot;%1&quot;. Write zstd, gzip or none.</source>
        <translation>Es gibt keine Kompression „%1“. Schreiben Sie zstd, gzip oder none.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write it like &quot;50 MB&quot; or &quot;1.5 GiB&quot;.</source>
        <translation>„%1“ ist keine Größe. Schreiben Sie sie wie &quot;50 MB&quot; oder &quot;1.5 GiB&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs in a section, such as {&quot;%2&quot;: {&quot;%1&quot;: …}}.</source>
        <translation>„%1“ gehört in einen Abschnitt, etwa {&quot;%2&quot;: {&quot;%1&quot;: …}}.</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;. Sections are: %2.</source>
        <translation>Es gibt keinen Abschnitt „%1“. Die Abschnitte sind: %2.</translation>
    </message>
    <message>
        <source>What every file has, whatever builds it.</source>
        <translation>Was jede Datei hat, gleich womit sie gebaut wird.</translation>
    </message>
    <message>
        <source>Puts the file into the packages. Other files can read it either way.</source>
        <translation>Nimmt die Datei in die Pakete auf. Andere Dateien können sie in jedem Fall lesen.</translation>
    </message>
    <message>
        <source>For an override: the digest of the generic file that it was made from. The window writes it, and warns when that file changes.</source>
        <translation>Für einen Override: der Hash der generischen Datei, aus der er erstellt wurde. Das Fenster trägt ihn ein und warnt, wenn sich diese Datei ändert.</translation>
    </message>
    <message>
        <source>Expected sections in braces, such as {&quot;texture&quot;: {&quot;maxSize&quot;: 512}}.</source>
        <translation>Erwartet werden Abschnitte in geschweiften Klammern, etwa {&quot;texture&quot;: {&quot;maxSize&quot;: 512}}.</translation>
    </message>
    <message>
        <source>Cannot write the package: %1</source>
        <translation>Das Paket lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>A package cannot hold a file of 8 GiB or more. Split its source.</source>
        <translation>Ein Paket kann keine Datei von 8 GiB oder mehr enthalten. Teilen Sie ihre Quelle auf.</translation>
    </message>
    <message>
        <source>This built file was damaged, so Kiln deleted it and published nothing. Publish again.</source>
        <translation>Diese gebaute Datei war beschädigt, daher hat Kiln sie gelöscht und nichts veröffentlicht. Veröffentlichen Sie erneut.</translation>
    </message>
    <message>
        <source>The budget &quot;%1&quot; names no package of this project. Write Package or Package.platform, or remove it.</source>
        <translation>Das Budget „%1“ nennt kein Paket dieses Projekts. Schreiben Sie Paket oder Paket.plattform, oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>%1 (%2) is %3, which is %4 over its budget of %5. Make it smaller, or raise the budget. Its largest resources: %6.</source>
        <translation>%1 (%2) ist %3 groß und liegt damit %4 über dem Budget von %5. Verkleinern Sie es, oder erhöhen Sie das Budget. Die größten Ressourcen: %6.</translation>
    </message>
    <message>
        <source>It has %L1 bytes, and content.js&apos;s runtime can parse only %L2. Kiln&apos;s runtimes can read it. If a game uses content.js&apos;s, split the package.</source>
        <translation>Es hat %L1 Bytes, und die Laufzeitbibliothek von content.js kann nur %L2 lesen. Kilns Laufzeitbibliotheken können es lesen. Wenn ein Spiel die von content.js verwendet, teilen Sie das Paket auf.</translation>
    </message>
    <message>
        <source>Kiln cannot publish into its own packages or database folder. Choose another.</source>
        <translation>Kiln kann nicht in seinen eigenen Paket- oder Datenbankordner veröffentlichen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The staging folder and the publish folder must differ.</source>
        <translation>Staging-Ordner und Veröffentlichungsordner müssen verschieden sein.</translation>
    </message>
    <message>
        <source>%1 did not read back as it was written. Check this disk.</source>
        <translation>%1 ließ sich nicht so zurücklesen, wie es geschrieben wurde. Prüfen Sie diesen Datenträger.</translation>
    </message>
    <message>
        <source>The publish was cancelled.</source>
        <translation>Die Veröffentlichung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>umbenannt, vorher %1</translation>
    </message>
    <message>
        <source>renamed to %1</source>
        <translation>umbenannt in %1</translation>
    </message>
    <message>
        <source>%1 is new</source>
        <translation>%1 ist neu</translation>
    </message>
    <message>
        <source>it now comes from %1</source>
        <translation>stammt jetzt aus %1</translation>
    </message>
    <message>
        <source>the published data was not built here, so the cause is unknown</source>
        <translation>die veröffentlichten Daten wurden nicht hier gebaut, daher ist die Ursache unbekannt</translation>
    </message>
    <message>
        <source>its processor gave other data from the same input</source>
        <translation>der Prozessor lieferte aus derselben Eingabe andere Daten</translation>
    </message>
    <message>
        <source>no source of this name has the type %1 now</source>
        <translation>keine Quelle dieses Namens hat noch den Typ %1</translation>
    </message>
    <message>
        <source>its source is gone</source>
        <translation>die Quelle ist nicht mehr da</translation>
    </message>
    <message>
        <source>The changes in %1 (%2) cannot be listed, since a package cannot be read: %3</source>
        <translation>Die Änderungen in %1 (%2) lassen sich nicht auflisten, da ein Paket nicht lesbar ist: %3</translation>
    </message>
    <message>
        <source>the project no longer has this package or platform</source>
        <translation>das Projekt hat dieses Paket oder diese Plattform nicht mehr</translation>
    </message>
    <message>
        <source>as in %1</source>
        <translation>wie in %1</translation>
    </message>
    <message>
        <source>not in %1</source>
        <translation>nicht in %1</translation>
    </message>
    <message>
        <source>Cannot compress with %1: %2</source>
        <translation>Komprimieren mit %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>%1 does not give its package back. Check this disk.</source>
        <translation>Aus %1 lässt sich das Paket nicht wiederherstellen. Prüfen Sie diesen Datenträger.</translation>
    </message>
    <message>
        <source>Notes can have at most %L1 characters. Shorten them.</source>
        <translation>Notizen dürfen höchstens %L1 Zeichen haben. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>The list of versions cannot be read.</source>
        <translation>Die Versionsliste lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The list of versions has no sound &quot;latest&quot; entry.</source>
        <translation>Die Versionsliste hat keinen gültigen Eintrag &quot;latest&quot;.</translation>
    </message>
    <message>
        <source>Nothing has been published to this channel.</source>
        <translation>In diesem Kanal wurde nichts veröffentlicht.</translation>
    </message>
    <message>
        <source>There is no version %1. The oldest is %2, and the newest %3.</source>
        <translation>Es gibt keine Version %1. Die älteste ist %2, die neueste %3.</translation>
    </message>
    <message>
        <source>The list of versions would pass its limit of %1 MiB. Shorten it with &quot;kiln prune&quot;.</source>
        <translation>Die Versionsliste würde ihre Grenze von %1 MiB überschreiten. Kürzen Sie sie mit &quot;kiln prune&quot;.</translation>
    </message>
    <message>
        <source>publish.json has no preset &quot;%1&quot;.</source>
        <translation>publish.json hat kein Preset „%1“.</translation>
    </message>
    <message>
        <source>There is nothing to publish. Add a package, such as packages/Core.source.</source>
        <translation>Es gibt nichts zu veröffentlichen. Fügen Sie ein Paket hinzu, etwa packages/Core.source.</translation>
    </message>
    <message>
        <source>the packages</source>
        <translation>Paketinhalt</translation>
    </message>
    <message>
        <source>The last version had the platform &quot;%1&quot;, and this one does not. Add it to platform.json if games still use it.</source>
        <translation>Die letzte Version hatte die Plattform „%1“, diese hat sie nicht. Tragen Sie sie in platform.json ein, wenn Spiele sie noch verwenden.</translation>
    </message>
    <message>
        <source>It is missing or damaged, so players who have it get no patch for %1 (%2). Restore it from a backup.</source>
        <translation>Die Datei fehlt oder ist beschädigt, daher erhalten Spieler, die sie haben, keinen Patch für %1 (%2). Stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>the downloads</source>
        <translation>Download-Inhalt</translation>
    </message>
    <message>
        <source>The project or the channel has changed since the review. Review it again.</source>
        <translation>Das Projekt oder der Kanal hat sich seit der Prüfung geändert. Prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>There is no new version to take the notes.</source>
        <translation>Es gibt keine neue Version, die die Notizen erhalten könnte.</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>%L1 added</source>
        <translation>%L1 hinzugefügt</translation>
    </message>
    <message>
        <source>%L1 changed</source>
        <translation>%L1 geändert</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>%L1 entfernt</translation>
    </message>
    <message>
        <source>a patch of %1</source>
        <translation>ein Patch von %1</translation>
    </message>
    <message>
        <source>over its budget of %1</source>
        <translation>über dem Budget von %1</translation>
    </message>
    <message>
        <source>budget %1</source>
        <translation>Budget %1</translation>
    </message>
    <message>
        <source>A new player downloads %1.</source>
        <translation>Ein neuer Spieler lädt %1 herunter.</translation>
    </message>
    <message>
        <source>A player with version %1 downloads %2, and a new one %3.</source>
        <translation>Ein Spieler mit Version %1 lädt %2 herunter, ein neuer %3.</translation>
    </message>
    <message>
        <source>Nothing has been published to the channel &quot;%1&quot;. Check its name and the publish folder.</source>
        <translation>Im Kanal „%1“ wurde nichts veröffentlicht. Prüfen Sie seinen Namen und den Veröffentlichungsordner.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package. Restore this file from a backup.</source>
        <translation>„%1“ ist kein Paketname. Stellen Sie diese Datei aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Version %1 has none of the chosen packages and platforms.</source>
        <translation>Version %1 hat keines der gewählten Pakete und keine der gewählten Plattformen.</translation>
    </message>
    <message>
        <source>Version %1 has no platform &quot;%2&quot;.</source>
        <translation>Version %1 hat keine Plattform „%2“.</translation>
    </message>
    <message>
        <source>Version %1 has no package &quot;%2&quot;.</source>
        <translation>Version %1 hat kein Paket „%2“.</translation>
    </message>
    <message>
        <source>This package, %1 (%2), is missing or damaged. Restore it from a backup, or choose another version.</source>
        <translation>Dieses Paket, %1 (%2), fehlt oder ist beschädigt. Stellen Sie es aus einer Sicherung wieder her, oder wählen Sie eine andere Version.</translation>
    </message>
    <message>
        <source>version %1 of %2</source>
        <translation>Version %1 von %2</translation>
    </message>
    <message>
        <source>rollback to version %1</source>
        <translation>Rollback auf Version %1</translation>
    </message>
    <message>
        <source>promoted from %1</source>
        <translation>übernommen aus %1</translation>
    </message>
    <message>
        <source>A rebuild needs the server&apos;s token. Send it as &quot;Authorization: Bearer TOKEN&quot;.</source>
        <translation>Ein Neubau braucht das Token des Servers. Senden Sie es als &quot;Authorization: Bearer TOKEN&quot;.</translation>
    </message>
    <message>
        <source>Pages from %1 may not start a rebuild. Add that to allowedOrigins in serve.json.</source>
        <translation>Seiten von %1 dürfen keinen Neubau starten. Tragen Sie dies unter allowedOrigins in serve.json ein.</translation>
    </message>
    <message>
        <source>Published version %1.</source>
        <translation>Version %1 wurde veröffentlicht.</translation>
    </message>
    <message>
        <source>Nothing changed since version %1.</source>
        <translation>Keine Änderung seit Version %1.</translation>
    </message>
    <message>
        <source>Nothing was built, since the project may not run its programs.</source>
        <translation>Es wurde nichts gebaut, da das Projekt seine Programme nicht ausführen darf.</translation>
    </message>
    <message>
        <source>%1 processed, %2 restored from the cache, %3 failed.</source>
        <translation>%1 verarbeitet, %2 aus dem Cache wiederhergestellt, %3 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Unter dieser Adresse gibt es nichts.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from 0 to %2.</source>
        <translation>„%1“ muss eine ganze Zahl von 0 bis %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a folder, so it can have no slash or colon.</source>
        <translation>„%1“ benennt einen Ordner und darf daher keinen Schrägstrich oder Doppelpunkt enthalten.</translation>
    </message>
    <message>
        <source>Expected an origin in quotes, such as &quot;http://localhost:5173&quot;.</source>
        <translation>Erwartet wird ein Origin in Anführungszeichen, etwa &quot;http://localhost:5173&quot;.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. There are: %2.</source>
        <translation>Hier gibt es keine Einstellung „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>Expected settings in braces, such as %1.</source>
        <translation>Erwartet werden Einstellungen in geschweiften Klammern, etwa %1.</translation>
    </message>
    <message>
        <source>Kiln&apos;s HTTP module cannot be loaded. Install Kiln again. %1</source>
        <translation>Kilns HTTP-Modul lässt sich nicht laden. Installieren Sie Kiln erneut. %1</translation>
    </message>
    <message>
        <source>It is too slow to answer</source>
        <translation>Er antwortet zu langsam</translation>
    </message>
    <message>
        <source>The shared cache %1 refuses access (%2), so Kiln builds without it. Check the user and the password, or the token.</source>
        <translation>Der gemeinsame Cache %1 verweigert den Zugriff (%2), daher baut Kiln ohne ihn. Prüfen Sie Benutzer und Passwort oder das Token.</translation>
    </message>
    <message>
        <source>The shared cache %1 cannot be read, so Kiln builds without it.</source>
        <translation>Der gemeinsame Cache %1 lässt sich nicht lesen, daher baut Kiln ohne ihn.</translation>
    </message>
    <message>
        <source>The shared cache %1 refuses uploads (%2). Give credentials that may write, or use it read-only.</source>
        <translation>Der gemeinsame Cache %1 verweigert das Hochladen (%2). Geben Sie Zugangsdaten mit Schreibrecht an, oder verwenden Sie ihn nur lesend.</translation>
    </message>
    <message>
        <source>The shared cache %1 cannot be written, so results stay on this machine.</source>
        <translation>Der gemeinsame Cache %1 lässt sich nicht beschreiben, daher bleiben die Ergebnisse auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The shared cache must be a folder, or a URL such as https://cache.example.com/kiln.</source>
        <translation>Der gemeinsame Cache muss ein Ordner oder eine URL wie https://cache.example.com/kiln sein.</translation>
    </message>
    <message>
        <source>The shared cache %1 holds damaged or incomplete results, so Kiln builds those here. A build that may write to it replaces them.</source>
        <translation>Der gemeinsame Cache %1 enthält beschädigte oder unvollständige Ergebnisse, daher baut Kiln diese hier. Ein Build mit Schreibrecht ersetzt sie.</translation>
    </message>
    <message>
        <source>The shared cache %1 gives only %2 a second, so Kiln builds what is quicker to build.</source>
        <translation>Der gemeinsame Cache %1 liefert nur %2 pro Sekunde, daher baut Kiln selbst, was so schneller geht.</translation>
    </message>
    <message>
        <source>There is no such folder</source>
        <translation>Einen solchen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>The shared cache %1 takes uploads too slowly, so the rest wait for a later build.</source>
        <translation>Das Hochladen in den gemeinsamen Cache %1 ist zu langsam, daher wartet der Rest auf einen späteren Build.</translation>
    </message>
    <message>
        <source>The build database was damaged, so Kiln set it aside and is building everything again. No source was affected.</source>
        <translation>Die Build-Datenbank war beschädigt, daher hat Kiln sie beiseitegelegt und baut alles erneut. Keine Quelle war betroffen.</translation>
    </message>
    <message>
        <source>A newer Kiln made this database (schema version %1; this Kiln reads up to %2). Update Kiln, or run &quot;kiln clean --cache&quot; to build from scratch.</source>
        <translation>Ein neueres Kiln hat diese Datenbank erstellt (Schemaversion %1; dieses Kiln liest bis %2). Aktualisieren Sie Kiln, oder führen Sie &quot;kiln clean --cache&quot; aus, um von vorn zu bauen.</translation>
    </message>
    <message>
        <source>Cannot use the build database: %1. Check that the disk has free space and that the folder is writable.</source>
        <translation>Die Build-Datenbank lässt sich nicht verwenden: %1. Prüfen Sie, ob der Datenträger freien Platz hat und der Ordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>Until Kiln starts again it polls, so it sees changes a little later.</source>
        <translation>Bis zum nächsten Start arbeitet Kiln mit Polling und sieht Änderungen daher etwas später.</translation>
    </message>
    <message>
        <source>The system lets no more programs watch files. Close some, or raise %1.</source>
        <translation>Das System lässt keine weiteren Programme Dateien überwachen. Schließen Sie einige, oder erhöhen Sie %1.</translation>
    </message>
    <message>
        <source>The system has no more watches to give. Raise %1.</source>
        <translation>Das System kann keine weiteren Ordner überwachen. Erhöhen Sie %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>Its processor wrote no file.</source>
        <translation>Der Prozessor hat keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>Preview tools</source>
        <translation>Vorschauwerkzeuge</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>First picture</source>
        <translation>Erstes Bild</translation>
    </message>
    <message>
        <source>Second picture</source>
        <translation>Zweites Bild</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Wischblende</translation>
    </message>
    <message>
        <source>How much differences are amplified</source>
        <translation>Wie stark Unterschiede verstärkt werden</translation>
    </message>
    <message>
        <source>No difference at %1</source>
        <translation>Kein Unterschied bei %1</translation>
    </message>
    <message>
        <source>Off by up to %1 of 255, at %2</source>
        <translation>Abweichung bis zu %1 von 255, bei %2</translation>
    </message>
    <message>
        <source>This font cannot be read.</source>
        <translation>Diese Schrift lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Sample text</source>
        <translation>Beispieltext</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Mip %1</source>
        <translation>Mip %1</translation>
    </message>
    <message>
        <source>The page to show</source>
        <translation>Die angezeigte Seite</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>The channels to show</source>
        <translation>Die angezeigten Kanäle</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>The mipmap to show</source>
        <translation>Die angezeigte Mipmap</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>Rechtecke</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Type your own sample text</source>
        <translation>Eigenen Beispieltext eingeben</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entities</source>
        <translation>
            <numerusform>%Ln Entität</numerusform>
            <numerusform>%Ln Entitäten</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>skinned mesh</source>
        <translation>Mesh mit Skinning</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln Dreieck</numerusform>
            <numerusform>%Ln Dreiecke</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>Tree and Properties</source>
        <translation>Baum und Eigenschaften</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>Aufschneiden</translation>
    </message>
    <message>
        <source>Takes the top off, to see inside.</source>
        <translation>Nimmt den oberen Teil ab, um hineinzusehen.</translation>
    </message>
    <message>
        <source>Entities, each with a check box that shows it</source>
        <translation>Entitäten, jede mit einem Kontrollkästchen zum Einblenden</translation>
    </message>
    <message>
        <source>The selected entity&apos;s properties</source>
        <translation>Die Eigenschaften der ausgewählten Entität</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to orbit, with Shift to pan. Scroll to zoom.</source>
        <translation>Ziehen oder Pfeiltasten zum Drehen, mit Umschalt zum Verschieben. Scrollen zum Zoomen.</translation>
    </message>
    <message>
        <source>This computer has no sound device.</source>
        <translation>Dieser Computer hat kein Audiogerät.</translation>
    </message>
    <message>
        <source>The sound device does not answer.</source>
        <translation>Das Audiogerät antwortet nicht.</translation>
    </message>
    <message>
        <source>Loop %1 – %2</source>
        <translation>Loop %1 – %2</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>The version to play</source>
        <translation>Die abzuspielende Version</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Kiln plays no sound that is longer than %1 minutes.</source>
        <translation>Kiln spielt keine Sounds ab, die länger als %1 Minuten sind.</translation>
    </message>
    <message>
        <source>%1 kHz</source>
        <translation>%1 kHz</translation>
    </message>
    <message>
        <source>This is not valid SPIR-V.</source>
        <translation>Dies ist kein gültiges SPIR-V.</translation>
    </message>
    <message>
        <source>There is no preview for this kind of file.</source>
        <translation>Für diese Art von Datei gibt es keine Vorschau.</translation>
    </message>
    <message>
        <source>… The rest is not shown.</source>
        <translation>… Der Rest wird nicht angezeigt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The stage, language or file to show</source>
        <translation>Die angezeigte Stufe, Sprache oder Datei</translation>
    </message>
    <message>
        <source>Wrap Lines</source>
        <translation>Zeilen umbrechen</translation>
    </message>
    <message>
        <source>%1 has no extension, so it cannot be tagged. Give it one.</source>
        <translation>%1 hat keine Endung und kann daher kein Tag erhalten. Geben Sie der Datei eine.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 existiert bereits und blieb unverändert.</translation>
    </message>
    <message>
        <source>%1 could not be made: %2</source>
        <translation>%1 ließ sich nicht erstellen: %2</translation>
    </message>
    <message>
        <source>%1 could not be moved to the trash, and is still there: %2</source>
        <translation>%1 ließ sich nicht in den Papierkorb verschieben und ist noch da: %2</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>Geerbt</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Override</translation>
    </message>
    <message>
        <source>Own file</source>
        <translation>Eigene Datei</translation>
    </message>
    <message>
        <source>lossless</source>
        <translation>verlustfrei</translation>
    </message>
    <message>
        <source>PSNR %1 dB</source>
        <translation>PSNR %1 dB</translation>
    </message>
    <message>
        <source>Open in Its Editor</source>
        <translation>Im zugehörigen Editor öffnen</translation>
    </message>
    <message>
        <source>Create Override for This Platform</source>
        <translation>Override für diese Plattform erstellen</translation>
    </message>
    <message>
        <source>Mark Override as Up to Date</source>
        <translation>Override als aktuell markieren</translation>
    </message>
    <message>
        <source>Show Only This</source>
        <translation>Nur dies anzeigen</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>Vorschau von %1</translation>
    </message>
    <message>
        <source>%1 changed after %2 was made from it.</source>
        <translation>%1 wurde geändert, nachdem %2 daraus erstellt wurde.</translation>
    </message>
    <message>
        <source>%1 was saved after %2, and may have changed.</source>
        <translation>%1 wurde nach %2 gespeichert und hat sich womöglich geändert.</translation>
    </message>
    <message>
        <source>Source changed</source>
        <translation>Quelle geändert</translation>
    </message>
    <message>
        <source>Source is newer</source>
        <translation>Quelle ist neuer</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Remove Override for %1</source>
        <translation>Override für %1 entfernen</translation>
    </message>
    <message>
        <source>Remove Override</source>
        <translation>Override entfernen</translation>
    </message>
    <message>
        <source>This is the result of the last good build.</source>
        <translation>Dies ist das Ergebnis des letzten erfolgreichen Builds.</translation>
    </message>
    <message>
        <source>No file serves this platform.</source>
        <translation>Für diese Plattform gibt es keine Datei.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Build to see the result.</source>
        <translation>Bauen Sie, um das Ergebnis zu sehen.</translation>
    </message>
    <message>
        <source>Made %1. Edit it to change only %2.</source>
        <translation>%1 wurde erstellt. Bearbeiten Sie die Datei, um nur %2 zu ändern.</translation>
    </message>
    <message>
        <source>Moved %1 to the trash.</source>
        <translation>%1 wurde in den Papierkorb verschoben.</translation>
    </message>
    <message>
        <source>Marked %1 as up to date.</source>
        <translation>%1 wurde als aktuell markiert.</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Select a resource to see what each platform makes of it.</source>
        <translation>Wählen Sie eine Ressource aus, um zu sehen, was jede Plattform daraus macht.</translation>
    </message>
    <message>
        <source>Cannot Create the Override</source>
        <translation>Override lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>Cannot Remove the Override</source>
        <translation>Override lässt sich nicht entfernen</translation>
    </message>
    <message>
        <source>Cannot Mark the Override</source>
        <translation>Override lässt sich nicht markieren</translation>
    </message>
    <message>
        <source>Version %1 has no package %2 (%3). It has: %4.</source>
        <translation>Version %1 hat kein Paket %2 (%3). Sie hat: %4.</translation>
    </message>
    <message>
        <source>There is no such package. Name a .package file, a .target folder, or one of the project&apos;s packages.</source>
        <translation>Dieses Paket gibt es nicht. Geben Sie eine .package-Datei, einen .target-Ordner oder ein Paket des Projekts an.</translation>
    </message>
    <message>
        <source>Files that would go into %1: %2</source>
        <translation>Dateien, die nach %1 kämen: %2</translation>
    </message>
    <message>
        <source>Files extracted into %1: %2</source>
        <translation>Nach %1 entpackte Dateien: %2</translation>
    </message>
    <message>
        <source>No resource matches --only. Leave it out to list them all.</source>
        <translation>Keine Ressource passt zu --only. Lassen Sie es weg, um alle aufzulisten.</translation>
    </message>
    <message>
        <source>%1 (%2): %3, resources: %4</source>
        <translation>%1 (%2): %3, Ressourcen: %4</translation>
    </message>
    <message>
        <source>Intact, by SHA-256.</source>
        <translation>Laut SHA-256 unversehrt.</translation>
    </message>
    <message>
        <source>It has no SHA-256 to check it by.</source>
        <translation>Es hat keine SHA-256-Summe, an der es sich prüfen ließe.</translation>
    </message>
    <message>
        <source>--%1 goes with --extract.</source>
        <translation>--%1 gehört zu --extract.</translation>
    </message>
    <message>
        <source>List, check or extract a package: a file, a target folder, or a published one by name.</source>
        <translation>Listet, prüft oder entpackt ein Paket: eine Datei, einen Zielordner oder ein veröffentlichtes nach Namen.</translation>
    </message>
    <message>
        <source>Write its files into this folder.</source>
        <translation>Schreibt seine Dateien in diesen Ordner.</translation>
    </message>
    <message>
        <source>Name the extracted files after their resources.</source>
        <translation>Benennt die entpackten Dateien nach ihren Ressourcen.</translation>
    </message>
    <message>
        <source>Only resources that match, such as &apos;textures/*&apos;. Repeat it for more.</source>
        <translation>Nur passende Ressourcen, etwa &apos;textures/*&apos;. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Replace files that are in the folder already.</source>
        <translation>Ersetzt Dateien, die schon im Ordner liegen.</translation>
    </message>
    <message>
        <source>For a package&apos;s name: the platform. By default, generic.</source>
        <translation>Bei einem Paketnamen: die Plattform. Standard ist generic.</translation>
    </message>
    <message>
        <source>For a package&apos;s name: the version. By default, the latest.</source>
        <translation>Bei einem Paketnamen: die Version. Standard ist die neueste.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 erwartet eines von: %2.</translation>
    </message>
    <message>
        <source>--json takes standard output, so another format needs --output.</source>
        <translation>--json belegt die Standardausgabe, daher braucht ein anderes Format --output.</translation>
    </message>
    <message>
        <source>--top takes a whole number, or 0 for all.</source>
        <translation>--top erwartet eine ganze Zahl, oder 0 für alle.</translation>
    </message>
    <message>
        <source>There is no package &quot;%1&quot;.</source>
        <translation>Es gibt kein Paket „%1“.</translation>
    </message>
    <message>
        <source>The list of versions cannot be read, so no growth is shown.</source>
        <translation>Die Versionsliste ist nicht lesbar, daher wird kein Zuwachs gezeigt.</translation>
    </message>
    <message>
        <source>Run &quot;kiln build&quot; first.</source>
        <translation>Führen Sie zuerst &quot;kiln build&quot; aus.</translation>
    </message>
    <message>
        <source>%1 (%2) is %3.</source>
        <translation>%1 (%2) liegt %3.</translation>
    </message>
    <message>
        <source>The report could not be written to standard output.</source>
        <translation>Der Bericht ließ sich nicht auf die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>Show what the built packages weigh, their growth, duplicates and unused resources.</source>
        <translation>Zeigt Größe und Zuwachs der gebauten Pakete sowie Duplikate und ungenutzte Ressourcen.</translation>
    </message>
    <message>
        <source>table, json, csv or html. By default, what --output ends in, or table.</source>
        <translation>table, json, csv oder html. Standard ist die Endung von --output, sonst table.</translation>
    </message>
    <message>
        <source>Write the report to this file.</source>
        <translation>Schreibt den Bericht in diese Datei.</translation>
    </message>
    <message>
        <source>Arrange the table by folder (the default), package or type.</source>
        <translation>Ordnet die Tabelle nach folder (Standard), package oder type.</translation>
    </message>
    <message>
        <source>Rows in each of the table&apos;s lists: 10 by default, 0 for all.</source>
        <translation>Zeilen je Liste der Tabelle: Standard 10, 0 für alle.</translation>
    </message>
    <message>
        <source>Show growth since this version. By default, the latest.</source>
        <translation>Zeigt den Zuwachs seit dieser Version. Standard ist die neueste.</translation>
    </message>
    <message>
        <source>The channel of that version.</source>
        <translation>Der Kanal dieser Version.</translation>
    </message>
    <message>
        <source>--%1 takes a version&apos;s number, or &quot;latest&quot;.</source>
        <translation>--%1 erwartet eine Versionsnummer oder &quot;latest&quot;.</translation>
    </message>
    <message>
        <source>The package holds a name of more than %1 characters.</source>
        <translation>Das Paket enthält einen Namen mit mehr als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The package holds the name &quot;%1&quot;, which leads out of the folder.</source>
        <translation>Das Paket enthält den Namen „%1“, der aus dem Ordner hinausführt.</translation>
    </message>
    <message>
        <source>A folder is where a file belongs. Move it away.</source>
        <translation>Wo eine Datei hingehört, liegt ein Ordner. Verschieben Sie ihn.</translation>
    </message>
    <message>
        <source>This file exists already. Choose an empty folder.</source>
        <translation>Diese Datei gibt es schon. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
        <source>Nothing was extracted.</source>
        <translation>Es wurde nichts entpackt.</translation>
    </message>
    <message>
        <source>This is a link, which could lead out of the folder. Choose an empty folder.</source>
        <translation>Dies ist ein Link, der aus dem Ordner hinausführen könnte. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
        <source>A file is where a folder belongs. Move it away.</source>
        <translation>Wo ein Ordner hingehört, liegt eine Datei. Verschieben Sie sie.</translation>
    </message>
    <message>
        <source>Name a folder to extract into.</source>
        <translation>Geben Sie einen Ordner zum Entpacken an.</translation>
    </message>
    <message>
        <source>This is not a whole package (%1). Name a .package file or a .target folder.</source>
        <translation>Dies ist kein vollständiges Paket (%1). Geben Sie eine .package-Datei oder einen .target-Ordner an.</translation>
    </message>
    <message>
        <source>There is no such package.</source>
        <translation>Dieses Paket gibt es nicht.</translation>
    </message>
    <message>
        <source>This is not a file or a folder that Kiln can read.</source>
        <translation>Dies ist keine Datei und kein Ordner, den Kiln lesen kann.</translation>
    </message>
    <message>
        <source>The file is empty. Copy or download the package again.</source>
        <translation>Die Datei ist leer. Kopieren oder laden Sie das Paket erneut.</translation>
    </message>
    <message>
        <source>The package cannot be read: %1.</source>
        <translation>Das Paket ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>This file is compressed. Open the plain .package beside it, or decompress it first.</source>
        <translation>Diese Datei ist komprimiert. Öffnen Sie die einfache .package-Datei daneben, oder dekomprimieren Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The package is damaged: its SHA-256 is not the one in its name. Get a fresh copy.</source>
        <translation>Das Paket ist beschädigt: Seine SHA-256-Summe ist nicht die in seinem Namen. Holen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>The package is damaged: %1 does not have the SHA-256 in package.index. Get a fresh copy.</source>
        <translation>Das Paket ist beschädigt: %1 hat nicht die SHA-256-Summe aus package.index. Holen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>Nothing is published in the channel &quot;%1&quot;. Run &quot;kiln publish&quot;, or name another channel.</source>
        <translation>Im Kanal „%1“ ist nichts veröffentlicht. Führen Sie &quot;kiln publish&quot; aus, oder geben Sie einen anderen Kanal an.</translation>
    </message>
    <message>
        <source>Sources that are new, stale or failed: %L1. These are the sizes of the last build.</source>
        <translation>Neue, veraltete oder fehlgeschlagene Quellen: %L1. Dies sind die Größen des letzten Builds.</translation>
    </message>
    <message>
        <source>Growth is since %1.</source>
        <translation>Der Zuwachs gilt seit %1.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>Nach Ordner</translation>
    </message>
    <message>
        <source>By package</source>
        <translation>Nach Paket</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Zuwachs</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Namen filtern</translation>
    </message>
    <message>
        <source>Resources: %1</source>
        <translation>Ressourcen: %1</translation>
    </message>
    <message>
        <source>%1 smaller</source>
        <translation>%1 kleinere</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>%1 copies, %2 to save</source>
        <translation>%1 Kopien, %2 einzusparen</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Grew</source>
        <translation>Gewachsen</translation>
    </message>
    <message>
        <source>Shrank</source>
        <translation>Geschrumpft</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>Kein Budget</translation>
    </message>
    <message>
        <source>Nothing to list.</source>
        <translation>Nichts aufzulisten.</translation>
    </message>
    <message>
        <source>Nothing in the project uses these. A game may still load them by name.</source>
        <translation>Nichts im Projekt verwendet diese. Ein Spiel kann sie dennoch über den Namen laden.</translation>
    </message>
    <message>
        <source>What %1 weighs</source>
        <translation>Größe von %1</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>Diese Seite braucht JavaScript.</translation>
    </message>
    <message>
        <source>Largest on %1</source>
        <translation>Die größten auf %1</translation>
    </message>
    <message>
        <source>Growth on %1</source>
        <translation>Zuwachs auf %1</translation>
    </message>
    <message>
        <source>Duplicates on %1</source>
        <translation>Duplikate auf %1</translation>
    </message>
    <message>
        <source>Unused on %1, unless the game loads them by name</source>
        <translation>Ungenutzt auf %1, sofern das Spiel sie nicht über den Namen lädt</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>… and %L1 more</source>
        <translation>… und %L1 weitere</translation>
    </message>
    <message>
        <source>%1 (%2, new)</source>
        <translation>%1 (%2, neu)</translation>
    </message>
    <message>
        <source>%1 (%2, removed)</source>
        <translation>%1 (%2, entfernt)</translation>
    </message>
    <message>
        <source>%1 (%2) cannot be compared with version %3.</source>
        <translation>%1 (%2) lässt sich nicht mit Version %3 vergleichen.</translation>
    </message>
    <message>
        <source>%1 over its budget of %2</source>
        <translation>%1 über dem Budget von %2</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%1 % von %2</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Resources: %1, with %2 of data. The rest is the archive&apos;s own.
Double-click to look inside.</source>
        <translation>Ressourcen: %1, mit %2 Daten. Der Rest gehört zum Archiv selbst.
Doppelklicken, um hineinzusehen.</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Select a resource to see it as a game would.</source>
        <translation>Wählen Sie eine Ressource, um sie so zu sehen wie ein Spiel.</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Keine Vorschau</translation>
    </message>
    <message>
        <source>Si&amp;zes</source>
        <translation>&amp;Größen</translation>
    </message>
    <message>
        <source>Shows what the packages weigh, and what has grown.</source>
        <translation>Zeigt, wie groß die Pakete sind und was gewachsen ist.</translation>
    </message>
    <message>
        <source>Open Pac&amp;kage…</source>
        <translation>&amp;Paket öffnen…</translation>
    </message>
    <message>
        <source>Resources: %L1</source>
        <translation>Ressourcen: %L1</translation>
    </message>
    <message>
        <source>one of %L1 copies</source>
        <translation>eine von %L1 Kopien</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>es ist keine Datei</translation>
    </message>
    <message>
        <source>It needs more than the 4 GB that a WAV file can hold. Set &quot;format&quot; to &quot;flac&quot;.</source>
        <translation>Er braucht mehr als die 4 GB, die eine WAV-Datei fasst. Setzen Sie &quot;format&quot; auf &quot;flac&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; inherits from &quot;%2&quot;, which is not defined.</source>
        <translation>„%1“ erbt von „%2“, das nicht definiert ist.</translation>
    </message>
    <message>
        <source>These types inherit in a cycle: %1. Remove one of the bases.</source>
        <translation>Diese Typen erben im Kreis: %1. Entfernen Sie eine der Basen.</translation>
    </message>
    <message>
        <source>Inheritance goes more than %1 levels deep here.</source>
        <translation>Die Vererbung ist hier mehr als %1 Ebenen tief.</translation>
    </message>
    <message>
        <source>It is larger than %1. Extract it instead.</source>
        <translation>Die Datei ist größer als %1. Entpacken Sie sie stattdessen.</translation>
    </message>
    <message>
        <source>Kiln does not write among the packages. Choose another folder.</source>
        <translation>Kiln schreibt nicht zwischen die Pakete. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>There are no unused files.</source>
        <translation>Es gibt keine ungenutzten Dateien.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer leads to %2, and another file of that name wins over every spelling. Rename one of the two.</source>
        <translation>„%1“ führt nicht mehr zu %2, und eine andere Datei dieses Namens hat bei jeder Schreibweise Vorrang. Benennen Sie eine der beiden um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not match %2, so the font loses its characters. Add &quot;%2&quot; to keep them.</source>
        <translation>„%1“ passt nicht auf %2, daher verliert die Schrift deren Zeichen. Fügen Sie „%2“ hinzu, um sie zu behalten.</translation>
    </message>
    <message>
        <source>The font no longer finds %1. Add &quot;%1&quot; to its setting &quot;strings&quot;.</source>
        <translation>Die Schrift findet %1 nicht mehr. Fügen Sie „%1“ zu ihrer Einstellung &quot;strings&quot; hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>The move renames %n sprite(s): %1. Use the new names in your game.</source>
        <translation>
            <numerusform>Das Verschieben benennt %n Sprite um: %1. Verwenden Sie den neuen Namen in Ihrem Spiel.</numerusform>
            <numerusform>Das Verschieben benennt %n Sprites um: %1. Verwenden Sie die neuen Namen in Ihrem Spiel.</numerusform>
        </translation>
    </message>
    <message>
        <source>It finds %1 by name alone, and may now find %2 instead. Rename one of the two.</source>
        <translation>Die Datei findet %1 nur über den Namen und könnte nun stattdessen %2 finden. Benennen Sie eine der beiden um.</translation>
    </message>
    <message>
        <source>it has no package.manifest</source>
        <translation>es hat kein package.manifest</translation>
    </message>
    <message>
        <source>The setting &quot;strings&quot; has &quot;%1&quot;, which matches no string table. A path starts from the font&apos;s package or its folder; for another package, put its name and a colon in front.</source>
        <translation>Die Einstellung &quot;strings&quot; enthält „%1“, was auf keine Stringtabelle passt. Ein Pfad beginnt beim Paket oder Ordner der Schrift; für ein anderes Paket stellen Sie dessen Namen und einen Doppelpunkt voran.</translation>
    </message>
    <message>
        <source>%1 is not a Kiln project, but lies inside one. Use %2 instead.</source>
        <translation>%1 ist kein Kiln-Projekt, liegt aber in einem. Verwenden Sie stattdessen %2.</translation>
    </message>
    <message>
        <source>Nothing was changed. Restore this file from a backup, or move it away to start again at version 1.</source>
        <translation>Es wurde nichts geändert. Stellen Sie diese Datei aus einer Sicherung wieder her, oder verschieben Sie sie, um wieder bei Version 1 zu beginnen.</translation>
    </message>
    <message>
        <source>In this version, %1 (%2) uses resources that are missing: %3. Include both packages.</source>
        <translation>In dieser Version verwendet %1 (%2) Ressourcen, die fehlen: %3. Nehmen Sie beide Pakete auf.</translation>
    </message>
    <message>
        <source>This is another project&apos;s, and the sample needs its own. Name a new folder.</source>
        <translation>Diese Datei gehört zu einem anderen Projekt, und das Beispiel braucht seine eigene. Geben Sie einen neuen Ordner an.</translation>
    </message>
</context>
<context>
    <name>kiln::VersionsDialog</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation>Versionen von %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>&amp;Kanal</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Roll Back…</source>
        <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
        <source>Adds a new version with this one&apos;s packages.</source>
        <translation>Fügt eine neue Version mit den Paketen dieser Version hinzu.</translation>
    </message>
    <message>
        <source>&amp;Promote…</source>
        <translation>Ü&amp;bernehmen…</translation>
    </message>
    <message>
        <source>Copies this version to another channel.</source>
        <translation>Kopiert diese Version in einen anderen Kanal.</translation>
    </message>
    <message>
        <source>Edit &amp;Notes…</source>
        <translation>&amp;Notizen bearbeiten…</translation>
    </message>
    <message>
        <source>Changes what this version says about itself.</source>
        <translation>Ändert die Beschreibung dieser Version.</translation>
    </message>
    <message>
        <source>Prune &amp;Older…</source>
        <translation>Ältere &amp;aufräumen…</translation>
    </message>
    <message>
        <source>Deletes the versions before this one.</source>
        <translation>Löscht die Versionen vor dieser.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No versions yet</source>
        <translation>Noch keine Versionen</translation>
    </message>
    <message>
        <source>Nothing has been published to this channel.</source>
        <translation>In diesem Kanal wurde nichts veröffentlicht.</translation>
    </message>
    <message>
        <source>The versions cannot be read</source>
        <translation>Die Versionen sind nicht lesbar</translation>
    </message>
    <message>
        <source>%1 (latest)</source>
        <translation>%1 (neueste)</translation>
    </message>
    <message>
        <source>Notes on Version %1</source>
        <translation>Notizen zu Version %1</translation>
    </message>
    <message>
        <source>They are kept in the channel&apos;s manifest, where players can read them.</source>
        <translation>Sie stehen im Manifest des Kanals, wo Spieler sie lesen können.</translation>
    </message>
    <message>
        <source>The Notes Were Not Saved</source>
        <translation>Die Notizen wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>Pruning freed %1.</source>
        <translation>Das Aufräumen hat %1 freigegeben.</translation>
    </message>
    <message>
        <source>Pruning Stopped</source>
        <translation>Aufräumen abgebrochen</translation>
    </message>
    <message>
        <source>Prune Older Versions</source>
        <translation>Ältere Versionen aufräumen</translation>
    </message>
    <message>
        <source>Delete every version of “%1” before version %2?

That frees %3, and cannot be undone. Files that the other versions name stay.</source>
        <translation>Alle Versionen von „%1“ vor Version %2 löschen?

Das gibt %3 frei und lässt sich nicht rückgängig machen. Dateien, die andere Versionen nennen, bleiben.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
</context>
<context>
    <name>kiln::WelcomePage</name>
    <message>
        <source>Your game&apos;s content, built for every platform.</source>
        <translation>Die Inhalte Ihres Spiels, gebaut für jede Plattform.</translation>
    </message>
    <message>
        <source>Or drop a project&apos;s folder anywhere in this window.</source>
        <translation>Oder ziehen Sie einen Projektordner in dieses Fenster.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Remove from This List</source>
        <translation>Aus dieser Liste entfernen</translation>
    </message>
</context>
<context>
    <name>kiln::Workbench</name>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Arrange Panels</source>
        <translation>Bereiche &amp;anordnen</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::PackageViewer</name>
    <message>
        <source>Open Package</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>Packages (*.package);;All files (*)</source>
        <translation>Pakete (*.package);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the package…</source>
        <translation>Paket wird gelesen…</translation>
    </message>
    <message>
        <source>Intact, by SHA-256.</source>
        <translation>Laut SHA-256 unversehrt.</translation>
    </message>
    <message>
        <source>It has no SHA-256 to check it by.</source>
        <translation>Es hat keine SHA-256-Summe, an der es sich prüfen ließe.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Extract &amp;Selected…</source>
        <translation>&amp;Auswahl entpacken…</translation>
    </message>
    <message>
        <source>&amp;Extract All…</source>
        <translation>Alles &amp;entpacken…</translation>
    </message>
    <message>
        <source>Filter by name, type or file</source>
        <translation>Nach Name, Typ oder Datei filtern</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Resources in the package</source>
        <translation>Ressourcen im Paket</translation>
    </message>
    <message>
        <source>Cannot open the package</source>
        <translation>Das Paket lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Resources: %L1</source>
        <translation>Ressourcen: %L1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Extract Into</source>
        <translation>Entpacken nach</translation>
    </message>
    <message>
        <source>Extracting…</source>
        <translation>Wird entpackt…</translation>
    </message>
    <message>
        <source>Files extracted: %L1</source>
        <translation>Entpackte Dateien: %L1</translation>
    </message>
    <message>
        <source>Cannot Extract the Package</source>
        <translation>Das Paket lässt sich nicht entpacken</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::PackedModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::SizeModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Zuwachs</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::SizesWindow</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Zuwachs</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Nothing in the project uses these. A game may still load them by name.</source>
        <translation>Nichts im Projekt verwendet diese. Ein Spiel kann sie dennoch über den Namen laden.</translation>
    </message>
    <message>
        <source>Show in &amp;Project</source>
        <translation>Im &amp;Projekt anzeigen</translation>
    </message>
    <message>
        <source>Cannot Export the Report</source>
        <translation>Der Bericht lässt sich nicht exportieren</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Weighing the packages…</source>
        <translation>Paketgrößen werden ermittelt…</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>P&amp;latform</source>
        <translation>P&amp;lattform</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>&amp;Anordnen</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>Nach Ordner</translation>
    </message>
    <message>
        <source>By package</source>
        <translation>Nach Paket</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>Growth &amp;since</source>
        <translation>Zuwachs &amp;seit</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Keine Duplikate</translation>
    </message>
    <message>
        <source>No two resources have the same bytes.</source>
        <translation>Keine zwei Ressourcen haben dieselben Bytes.</translation>
    </message>
    <message>
        <source>Sizes of %1</source>
        <translation>Größen von %1</translation>
    </message>
    <message>
        <source>Nothing to weigh</source>
        <translation>Nichts zu messen</translation>
    </message>
    <message>
        <source>Nothing is built for %1</source>
        <translation>Für %1 ist nichts gebaut</translation>
    </message>
    <message>
        <source>Build the project, and its sizes show here.</source>
        <translation>Bauen Sie das Projekt, dann erscheinen hier seine Größen.</translation>
    </message>
    <message>
        <source>Version %1 of %2, %3</source>
        <translation>Version %1 von %2, %3</translation>
    </message>
    <message>
        <source>Nothing is published</source>
        <translation>Nichts ist veröffentlicht</translation>
    </message>
    <message>
        <source>No version</source>
        <translation>Keine Version</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>Kein Zuwachs</translation>
    </message>
    <message>
        <source>Every resource is as large as in %1.</source>
        <translation>Jede Ressource ist so groß wie in %1.</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Nichts zum Vergleichen</translation>
    </message>
    <message>
        <source>Publish a version, and choose it above.</source>
        <translation>Veröffentlichen Sie eine Version, und wählen Sie sie oben aus.</translation>
    </message>
    <message>
        <source>The uses cannot be read</source>
        <translation>Die Verwendungen sind nicht lesbar</translation>
    </message>
    <message>
        <source>Looking for uses…</source>
        <translation>Verwendungen werden gesucht…</translation>
    </message>
    <message>
        <source>Everything is used</source>
        <translation>Alles wird verwendet</translation>
    </message>
    <message>
        <source>Some file refers to each resource.</source>
        <translation>Auf jede Ressource verweist eine Datei.</translation>
    </message>
    <message>
        <source>Export the Size Report</source>
        <translation>Größenbericht exportieren</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::TreemapView</name>
    <message>
        <source>Treemap</source>
        <translation>Treemap</translation>
    </message>
    <message>
        <source>Arrow keys choose a tile, Enter opens it, and Backspace goes up.</source>
        <translation>Die Pfeiltasten wählen eine Kachel, die Eingabetaste öffnet sie, die Rücktaste führt nach oben.</translation>
    </message>
    <message>
        <source>%L1 smaller</source>
        <translation>%L1 kleinere</translation>
    </message>
    <message>
        <source>Grew</source>
        <translation>Gewachsen</translation>
    </message>
    <message>
        <source>Shrank</source>
        <translation>Geschrumpft</translation>
    </message>
</context>
</TS>
