<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>"%1" inherits from "%2", which is not defined.</source>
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
        <source>Finished in %1: %2</source>
        <translation>Fertig in %1: %2</translation>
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
</context>
<context>
    <name>kiln::ChoicesPage</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>&amp;Remember the channel and the folder for this project</source>
        <translation>Kanal und Ordner für dieses Projekt &amp;merken</translation>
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
    <name>kiln::FolderField</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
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
        <source>&amp;Trust This Project's Programs</source>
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
        <source>Kiln %1 builds and publishes a game's content for every platform.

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
</context>
<context>
    <name>kiln::ReportView</name>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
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
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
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
        <source>The project's configuration cannot be read</source>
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
        <source>Put textures, models, sounds and levels into the project's folder %1.</source>
        <translation>Legen Sie Texturen, Modelle, Sounds und Level in den Projektordner %1.</translation>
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
</context>
<context>
    <name>kiln::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Building what changed, to see what would be published.</source>
        <translation>Geändertes wird gebaut, um zu sehen, was veröffentlicht würde.</translation>
    </message>
    <message>
        <source>This will be version %1 of “%2”, with %3 of new packages.</source>
        <translation>Dies wird Version %1 von „%2“, mit %3 an neuen Paketen.</translation>
    </message>
    <message>
        <source>Nothing has changed since version %1 of “%2”.</source>
        <translation>Seit Version %1 von „%2“ hat sich nichts geändert.</translation>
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
        <source>Builds and publishes a game's content for every platform.</source>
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
        <source>"%1" is given twice. Remove one.</source>
        <translation>„%1“ ist zweimal angegeben. Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>Expected a colon after "%1".</source>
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
        <source>Did you mean "%1"?</source>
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
        <source>its text is not converted to paths, so it would depend on a machine's fonts</source>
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
        <source>it was saved with "better but slower compression"</source>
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
        <source>Save it with "Maximize Compatibility" on, or export a PNG beside it.</source>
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
        <source>It needs "%1", which does not exist. Add the file, or mend its name.</source>
        <translation>Benötigt wird „%1“, das nicht existiert. Fügen Sie die Datei hinzu, oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>Expected a pattern in quotes here, such as "sprites/*.png".</source>
        <translation>Hier wird ein Muster in Anführungszeichen erwartet, etwa "sprites/*.png".</translation>
    </message>
    <message>
        <source>This Kiln reads atlases of version %1. Update Kiln.</source>
        <translation>Dieses Kiln liest Atlanten der Version %1. Aktualisieren Sie Kiln.</translation>
    </message>
    <message>
        <source>"%1" is a setting. Put {"atlas": {"%1": %2}} into a file named like this one, with .kiln added.</source>
        <translation>„%1“ ist eine Einstellung. Schreiben Sie {"atlas": {"%1": %2}} in eine Datei, die wie diese heißt, mit angehängtem .kiln.</translation>
    </message>
    <message>
        <source>An atlas has "sprites", "exclude" and "version", but no "%1".</source>
        <translation>Ein Atlas hat "sprites", "exclude" und "version", aber kein "%1".</translation>
    </message>
    <message>
        <source>This atlas was already packed by Spine or libGDX. To ship it as it is, send "atlas" to the "copy" processor in pipeline.json.</source>
        <translation>Dieser Atlas wurde bereits von Spine oder libGDX gepackt. Um ihn unverändert auszuliefern, weisen Sie "atlas" in pipeline.json dem Prozessor "copy" zu.</translation>
    </message>
    <message>
        <source>An .atlas file may hold at most 1 MB. Name sprites by pattern, such as "sprites/*.png".</source>
        <translation>Eine .atlas-Datei darf höchstens 1 MB groß sein. Nennen Sie Sprites per Muster, etwa "sprites/*.png".</translation>
    </message>
    <message>
        <source>The atlas names no sprites. Write, for example, {"sprites": ["sprites/*.png"]}.</source>
        <translation>Der Atlas nennt keine Sprites. Schreiben Sie zum Beispiel {"sprites": ["sprites/*.png"]}.</translation>
    </message>
    <message>
        <source>With its extruded edge this sprite is %1×%2 pixels, and the atlas's pages are at most %3×%3. Raise the atlas's "maxSize", or scale the sprite down.</source>
        <translation>Mit erweitertem Rand hat dieses Sprite %1×%2 Pixel, die Seiten des Atlas haben höchstens %3×%3. Erhöhen Sie "maxSize" des Atlas, oder verkleinern Sie das Sprite.</translation>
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
        <source>How many times each sprite's edge is repeated outwards.</source>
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
        <source>The atlas needs %1 pages, and the limit is %2. Raise "maxSize", or split it.</source>
        <translation>Der Atlas braucht %1 Seiten, die Grenze ist %2. Erhöhen Sie "maxSize", oder teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>No image matches "%1". Patterns start from the atlas's folder.</source>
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
        <source>"%1" and "%2" would both be the sprite "%3". Rename or exclude one.</source>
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
        <source>"%1" needs a type attribute.</source>
        <translation>„%1“ braucht ein Attribut type.</translation>
    </message>
    <message>
        <source>"%1" holds the loose text "%2". Put it in a &lt;property&gt;.</source>
        <translation>„%1“ enthält den losen Text „%2“. Setzen Sie ihn in ein &lt;property&gt;.</translation>
    </message>
    <message>
        <source>The attribute %1 of "%2" is not valid. %3</source>
        <translation>Das Attribut %1 von „%2“ ist ungültig. %3</translation>
    </message>
    <message>
        <source>This entity needs a name attribute.</source>
        <translation>Diese Entität braucht ein Attribut name.</translation>
    </message>
    <message>
        <source>The name "%1" is already used on line %2. Give each entity its own.</source>
        <translation>Der Name „%1“ wird schon in Zeile %2 verwendet. Geben Sie jeder Entität einen eigenen.</translation>
    </message>
    <message>
        <source>A property of "%1" needs a name attribute.</source>
        <translation>Eine Eigenschaft von „%1“ braucht ein Attribut name.</translation>
    </message>
    <message>
        <source>The property "%1" of "%2" has both a value attribute and text. Keep one.</source>
        <translation>Die Eigenschaft „%1“ von „%2“ hat sowohl ein Attribut value als auch Text. Behalten Sie eines.</translation>
    </message>
    <message>
        <source>"%1" already has the property "%2", on line %3. Remove one.</source>
        <translation>„%1“ hat die Eigenschaft „%2“ schon in Zeile %3. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>"%1" has the unknown attribute "%2". &lt;%3&gt; takes: %4.</source>
        <translation>„%1“ hat das unbekannte Attribut „%2“. &lt;%3&gt; kennt: %4.</translation>
    </message>
    <message>
        <source>"%1" has the parent "%2", which is not in this group.</source>
        <translation>„%1“ hat das Elternelement „%2“, das nicht in dieser Gruppe ist.</translation>
    </message>
    <message>
        <source>"%1" has the parent "%2", but stands inside "%3". Keep one of the two.</source>
        <translation>„%1“ hat das Elternelement „%2“, steht aber in „%3“. Behalten Sie eines von beiden.</translation>
    </message>
    <message>
        <source>This group has no root. One entity must have no parent.</source>
        <translation>Diese Gruppe hat keine Wurzel. Eine Entität darf kein Elternelement haben.</translation>
    </message>
    <message>
        <source>"%1" has no parent, but the group's root is already "%2", on line %3. A group has one root: give this one a parent.</source>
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
        <source>The game's units for each of the map's, such as 0.03125.</source>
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
        <source>The WAD "%1" was not found. Put it in any folder of a package.</source>
        <translation>Das WAD „%1“ wurde nicht gefunden. Legen Sie es in einen beliebigen Ordner eines Pakets.</translation>
    </message>
    <message>
        <source>Its faces are mapped as if it were %1 × %1.</source>
        <translation>Ihre Flächen werden gemappt, als wäre sie %1 × %1.</translation>
    </message>
    <message>
        <source>The texture "%1" is missing. %2 Add an image of that name, or a WAD that has it.</source>
        <translation>Die Textur „%1“ fehlt. %2 Fügen Sie ein Bild dieses Namens hinzu oder ein WAD, das sie enthält.</translation>
    </message>
    <message>
        <source>The size of the texture "%1" cannot be read from %2. %3</source>
        <translation>Die Größe der Textur „%1“ lässt sich nicht aus %2 lesen. %3</translation>
    </message>
    <message>
        <source>The texture "%1" is %2, which does not ship. See to its settings, or to pipeline.json.</source>
        <translation>Die Textur „%1“ ist %2, das nicht ausgeliefert wird. Prüfen Sie seine Einstellungen oder pipeline.json.</translation>
    </message>
    <message>
        <source>WAD2 textures have no colours of their own, so they come out grey. Put the game's palette.lmp, of %1 bytes, in any folder of a package.</source>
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
        <source>"%1" gives the key "%2" again. This later value is used.</source>
        <translation>„%1“ gibt den Schlüssel „%2“ erneut an. Dieser spätere Wert gilt.</translation>
    </message>
    <message>
        <source>This map has no worldspawn. Add an entity with that classname.</source>
        <translation>Diese Karte hat kein worldspawn. Fügen Sie eine Entität mit diesem classname hinzu.</translation>
    </message>
    <message>
        <source>"%1" has no classname.</source>
        <translation>„%1“ hat keinen classname.</translation>
    </message>
    <message>
        <source>The %1 of "%2" is ignored: "%3" is not in this map.</source>
        <translation>%1 von „%2“ wird ignoriert: „%3“ ist nicht in dieser Karte.</translation>
    </message>
    <message>
        <source>a key in quotes, a brush or "}"</source>
        <translation>ein Schlüssel in Anführungszeichen, ein Brush oder "}"</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>Dieses Anführungszeichen wird in seiner Zeile nicht geschlossen.</translation>
    </message>
    <message>
        <source>Kiln does not read "%1". Save the map as Standard, Valve 220, Quake 2 or Quake 3.</source>
        <translation>Kiln liest „%1“ nicht. Speichern Sie die Karte als Standard, Valve 220, Quake 2 oder Quake 3.</translation>
    </message>
    <message>
        <source>a face or "}"</source>
        <translation>eine Fläche oder "}"</translation>
    </message>
    <message>
        <source>The key "%1" of "%2" is not valid. %3</source>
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
        <source>This WAD's list of contents is damaged. Was the file cut short?</source>
        <translation>Das Inhaltsverzeichnis dieses WADs ist beschädigt. Wurde die Datei abgeschnitten?</translation>
    </message>
    <message>
        <source>The texture "%1" in this WAD is damaged.</source>
        <translation>Die Textur „%1“ in diesem WAD ist beschädigt.</translation>
    </message>
    <message>
        <source>A DDS file cannot hold %1. Set "container" to "ktx2", or choose a BC format.</source>
        <translation>Eine DDS-Datei kann %1 nicht enthalten. Setzen Sie "container" auf "ktx2", oder wählen Sie ein BC-Format.</translation>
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
        <source>Turns an image into a texture in a GPU's format, with mipmaps.</source>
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
        <source>The threshold of the game's alpha test, such as 0.5: as much passes it in every mipmap.</source>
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
        <source>"%1" is not among the choices: %2.</source>
        <translation>„%1“ steht nicht zur Wahl: %2.</translation>
    </message>
    <message>
        <source>a class name</source>
        <translation>ein Klassenname</translation>
    </message>
    <message>
        <source>a property or "]"</source>
        <translation>eine Eigenschaft oder "]"</translation>
    </message>
    <message>
        <source>a choice or "]"</source>
        <translation>eine Auswahl oder "]"</translation>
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
        <source>The parent of "%1" makes a cycle: %2. Give one of them another parent.</source>
        <translation>Das Elternelement von „%1“ bildet einen Kreis: %2. Geben Sie einem davon ein anderes Elternelement.</translation>
    </message>
    <message>
        <source>The %1 of "%2" is ignored: the root is always at the origin, and not turned. Move its children instead.</source>
        <translation>%1 von „%2“ wird ignoriert: Die Wurzel liegt immer ungedreht im Ursprung. Verschieben Sie stattdessen ihre Kinder.</translation>
    </message>
    <message>
        <source>The included file "%1" does not exist.</source>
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
        <source>The setting definitions names "%1", which is not in this file's folder, in one above it, or in the project's. Add the file, or mend the setting.</source>
        <translation>Die Einstellung definitions nennt „%1“, das weder im Ordner dieser Datei noch darüber noch im Projektordner liegt. Fügen Sie die Datei hinzu, oder korrigieren Sie die Einstellung.</translation>
    </message>
    <message>
        <source>"%1" is not one of: %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>This must be %1.</source>
        <translation>Erwartet wird: %1.</translation>
    </message>
    <message>
        <source>"%1" must be %2.</source>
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
        <source>a value of the property's type</source>
        <translation>ein Wert vom Typ der Eigenschaft</translation>
    </message>
    <message>
        <source>a list of values</source>
        <translation>eine Liste von Werten</translation>
    </message>
    <message>
        <source>"%1" needs a "type", such as "number".</source>
        <translation>„%1“ braucht einen "type", etwa "number".</translation>
    </message>
    <message>
        <source>at least the minimum</source>
        <translation>mindestens das Minimum</translation>
    </message>
    <message>
        <source>a name such as "model", on a property of the type "resource"</source>
        <translation>ein Name wie "model", bei einer Eigenschaft vom Typ "resource"</translation>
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
        <source>Definitions need "types": an object with a member for each.</source>
        <translation>Definitionen brauchen "types": ein Objekt mit einem Eintrag je Typ.</translation>
    </message>
    <message>
        <source>The file ends where %1 belongs. Was it cut short?</source>
        <translation>Die Datei endet, wo %1 stehen müsste. Wurde sie abgeschnitten?</translation>
    </message>
    <message>
        <source>Expected %1 here, but found "%2".</source>
        <translation>Hier wird %1 erwartet, gefunden wurde „%2“.</translation>
    </message>
    <message>
        <source>The property "%1" of "%2" is not valid. %3</source>
        <translation>Die Eigenschaft „%1“ von „%2“ ist ungültig. %3</translation>
    </message>
    <message>
        <source>It is kept as it is.</source>
        <translation>Der Wert bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>"%1" lacks the property "%2", which the type "%3" requires.</source>
        <translation>„%1“ fehlt die Eigenschaft „%2“, die der Typ „%3“ verlangt.</translation>
    </message>
    <message>
        <source>"%1" has the type "%2", which the definitions do not offer.</source>
        <translation>„%1“ hat den Typ „%2“, den die Definitionen nicht anbieten.</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>"%1" has the property "%2", which is not valid for the type "%3".</source>
        <translation>„%1“ hat die Eigenschaft „%2“, die für den Typ „%3“ nicht gilt.</translation>
    </message>
    <message>
        <source>"%1" is not a finite number.</source>
        <translation>„%1“ ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>Eine Zahl fehlt.</translation>
    </message>
    <message>
        <source>"%1" is not a number. Write it like -12.5, with no unit.</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie sie wie -12.5, ohne Einheit.</translation>
    </message>
    <message>
        <source>"%1" has %2 numbers where %3 belong.</source>
        <translation>„%1“ hat %2 Zahlen, wo %3 hingehören.</translation>
    </message>
    <message>
        <source>"%1" has %2 value where %3 numbers belong.</source>
        <translation>„%1“ hat %2 Wert, wo %3 Zahlen hingehören.</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 1.5.</source>
        <translation>Schreiben Sie Dezimalzahlen mit Punkt, wie 1.5.</translation>
    </message>
    <message>
        <source>"%1" is neither true nor false.</source>
        <translation>„%1“ ist weder true noch false.</translation>
    </message>
    <message>
        <source>"%1" must be %2, not %3.</source>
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
        <source>names with texts, such as {"name": "value"}</source>
        <translation>eine Zuordnung von Namen zu Texten wie {"name": "value"}</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>Expected settings in braces here, such as {"name": "value"}.</source>
        <translation>Hier werden Einstellungen in geschweiften Klammern erwartet, etwa {"name": "value"}.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Vorhanden sind: %1.</translation>
    </message>
    <message>
        <source>%1 has no setting "%2".</source>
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
</context>
<context>
    <name>kiln::WelcomePage</name>
    <message>
        <source>Your game's content, built for every platform.</source>
        <translation>Die Inhalte Ihres Spiels, gebaut für jede Plattform.</translation>
    </message>
    <message>
        <source>Or drop a project's folder anywhere in this window.</source>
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
</TS>
