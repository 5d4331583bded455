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
        <source>&amp;Use the files where they are, and keep the project in:</source>
        <translation>Dateien an ihrem Ort ver&amp;wenden und das Projekt hier ablegen:</translation>
    </message>
    <message>
        <source>&amp;Move the files into packages/Core.source, inside this folder</source>
        <translation>Dateien nach packages/Core.source in diesem Ordner &amp;verschieben</translation>
    </message>
    <message>
        <source>The project&apos;s folder</source>
        <translation>Der Ordner des Projekts</translation>
    </message>
    <message>
        <source>%1 holds art, but is not a project yet.</source>
        <translation>%1 enthält Assets, ist aber noch kein Projekt.</translation>
    </message>
    <message>
        <source>C&amp;opy them there, and work on the copies from now on</source>
        <translation>Dorthin &amp;kopieren und künftig mit den Kopien arbeiten</translation>
    </message>
</context>
<context>
    <name>kiln::AtlasDialog</name>
    <message>
        <source>Make an Atlas of %1</source>
        <translation>Atlas aus %1 erstellen</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>Looking for images…</source>
        <translation>Bilder werden gesucht…</translation>
    </message>
    <message>
        <source>&amp;Ship them only in the atlas</source>
        <translation>&amp;Nur im Atlas ausliefern</translation>
    </message>
    <message numerus="yes">
        <source>%1 will pack %n image(s), and any that are added to the folder later.</source>
        <translation>
            <numerusform>%1 packt %n Bild und alle, die später in den Ordner kommen.</numerusform>
            <numerusform>%1 packt %n Bilder und alle, die später in den Ordner kommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other files use %n of them, such as %1, which will also ship as before.</source>
        <translation>
            <numerusform>Andere Dateien verwenden %n davon, %1. Es wird auch weiterhin einzeln ausgeliefert.</numerusform>
            <numerusform>Andere Dateien verwenden %n davon, etwa %1. Sie werden auch weiterhin einzeln ausgeliefert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Made %1. Build to see its pages.</source>
        <translation>%1 wurde erstellt. Bauen Sie, um die Seiten zu sehen.</translation>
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
    <name>kiln::CacheSecret</name>
    <message>
        <source>The system&apos;s keychain did not give the shared cache&apos;s password (%1). Type it again under Build › Shared Cache.</source>
        <translation>Der Schlüsselbund des Systems hat das Passwort des gemeinsamen Caches nicht herausgegeben (%1). Geben Sie es unter Bauen › Gemeinsamer Cache erneut ein.</translation>
    </message>
    <message>
        <source>No keychain took the shared cache&apos;s password (%1), so Kiln forgets it when it closes. Type it again then, or set KILN_SHARED_CACHE_PASSWORD.</source>
        <translation>Kein Schlüsselbund hat das Passwort des gemeinsamen Caches angenommen (%1), daher vergisst Kiln es beim Beenden. Geben Sie es dann erneut ein, oder setzen Sie KILN_SHARED_CACHE_PASSWORD.</translation>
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
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>&amp;Upload the new version there</source>
        <translation>Neue Version dorthin &amp;hochladen</translation>
    </message>
    <message>
        <source>None. A folder, or an rclone remote: cdn:game/live</source>
        <translation>Keines. Ein Ordner oder ein rclone-Remote: cdn:game/live</translation>
    </message>
    <message>
        <source>Where players download this channel. Its history goes on from what is there, on any computer.</source>
        <translation>Von hier laden Spieler diesen Kanal herunter. Sein Verlauf setzt auf jedem Computer fort, was dort liegt.</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>Zie&amp;l</translation>
    </message>
    <message>
        <source>The folder is on this computer. Give a remote as the destination.</source>
        <translation>Der Ordner liegt auf diesem Computer. Geben Sie ein Remote als Ziel an.</translation>
    </message>
    <message>
        <source>Goes to %1, and then to %2</source>
        <translation>Geht nach %1 und dann nach %2</translation>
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
    <message>
        <source>Own settings</source>
        <translation>Eigene Einstellungen</translation>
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
    <message>
        <source>&amp;Rename a Platform…</source>
        <translation>Plattform umbe&amp;nennen…</translation>
    </message>
    <message>
        <source>Re&amp;move a Platform…</source>
        <translation>Plattform en&amp;tfernen…</translation>
    </message>
    <message>
        <source>Ignore %1</source>
        <translation>%1 ignorieren</translation>
    </message>
    <message>
        <source>Kiln now ignores %1.</source>
        <translation>Kiln ignoriert jetzt %1.</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>Dupli&amp;zieren</translation>
    </message>
    <message>
        <source>Ne&amp;w Folder…</source>
        <translation>&amp;Neuer Ordner…</translation>
    </message>
    <message>
        <source>Make an &amp;Atlas…</source>
        <translation>A&amp;tlas erstellen…</translation>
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
    <message>
        <source>The change waits for a build to end.</source>
        <translation>Die Änderung wartet auf das Ende eines Builds.</translation>
    </message>
</context>
<context>
    <name>kiln::ExportDialog</name>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Exported: %L1 written, %L2 deleted, %L3 unchanged.</source>
        <translation>Exportiert: %L1 geschrieben, %L2 gelöscht, %L3 unverändert.</translation>
    </message>
    <message>
        <source>The build has warnings: see Problems.</source>
        <translation>Der Build hat Warnungen: siehe Probleme.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>In einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Writes plain files with readable names, for an engine that has no Kiln runtime. Your own files in the folder stay as they are.</source>
        <translation>Schreibt einfache Dateien mit lesbaren Namen, für eine Engine ohne Kiln-Runtime. Ihre eigenen Dateien im Ordner bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Platform</source>
        <translation>&amp;Plattform</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>Building and exporting…</source>
        <translation>Wird gebaut und exportiert…</translation>
    </message>
</context>
<context>
    <name>kiln::FolderDialog</name>
    <message>
        <source>New Folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>It will be in %1.</source>
        <translation>Er wird in %1 angelegt.</translation>
    </message>
    <message>
        <source>The folder&apos;s name</source>
        <translation>Name des Ordners</translation>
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
    <message>
        <source>That may pass, so Kiln keeps trying.</source>
        <translation>Das kann vorübergehend sein, daher versucht Kiln es weiter.</translation>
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
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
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
    <message>
        <source>&amp;Open a Folder…</source>
        <translation>Ordner ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Any folder of art will do, and so will a project.</source>
        <translation>Jeder Ordner mit Assets eignet sich, ebenso ein Projekt.</translation>
    </message>
    <message>
        <source>An empty project, set up for your engine and devices.</source>
        <translation>Ein leeres Projekt, eingerichtet für Ihre Engine und Ihre Geräte.</translation>
    </message>
    <message>
        <source>Choose Blender…</source>
        <translation>Blender wählen…</translation>
    </message>
    <message>
        <source>Choose the Blender That Builds .blend Files</source>
        <translation>Blender zum Bauen von .blend-Dateien wählen</translation>
    </message>
    <message>
        <source>Open a Project or a Folder of Art</source>
        <translation>Projekt oder Ordner mit Assets öffnen</translation>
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
    <message>
        <source>Type another folder. Variants, settings and references follow.</source>
        <translation>Geben Sie einen anderen Ordner ein. Varianten, Einstellungen und Verweise folgen.</translation>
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
    <message>
        <source>Also &amp;depends on</source>
        <translation>Hängt auch &amp;ab von</translation>
    </message>
    <message>
        <source>Passed &amp;variables</source>
        <translation>Übergebene &amp;Variablen</translation>
    </message>
</context>
<context>
    <name>kiln::PlatformDialog</name>
    <message>
        <source>Rename a Platform</source>
        <translation>Plattform umbenennen</translation>
    </message>
    <message>
        <source>Remove a Platform</source>
        <translation>Plattform entfernen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Its files, settings and budgets follow, and it keeps its profile. Games that are out already ask for the former name.</source>
        <translation>Ihre Dateien, Einstellungen und Budgets ziehen mit, und sie behält ihr Profil. Bereits erschienene Spiele fragen nach dem früheren Namen.</translation>
    </message>
    <message>
        <source>Its settings and budgets go too. Files that are only for it go to the trash, since they would otherwise ship everywhere. Undo brings it all back.</source>
        <translation>Ihre Einstellungen und Budgets werden mit entfernt. Dateien, die nur für sie bestimmt sind, kommen in den Papierkorb, da sie sonst überall ausgeliefert würden. „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <source>&amp;Platform</source>
        <translation>&amp;Plattform</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>Neuer &amp;Name</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Renamed %1 to %2.</source>
        <translation>%1 wurde in %2 umbenannt.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>%n settings file(s) will change.</source>
        <translation>
            <numerusform>%n Einstellungsdatei wird geändert.</numerusform>
            <numerusform>%n Einstellungsdateien werden geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be renamed.</source>
        <translation>
            <numerusform>%n Datei wird umbenannt.</numerusform>
            <numerusform>%n Dateien werden umbenannt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will go to the trash.</source>
        <translation>
            <numerusform>%n Datei kommt in den Papierkorb.</numerusform>
            <numerusform>%n Dateien kommen in den Papierkorb.</numerusform>
        </translation>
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
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Leaves these files out, and stops warning of them.</source>
        <translation>Lässt diese Dateien aus und warnt nicht mehr vor ihnen.</translation>
    </message>
    <message>
        <source>Builds this file, and ignores the others. Nothing is deleted.</source>
        <translation>Baut diese Datei und ignoriert die anderen. Nichts wird gelöscht.</translation>
    </message>
    <message>
        <source>Keep This One: %1</source>
        <translation>Diese behalten: %1</translation>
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
    <message>
        <source>E&amp;xport to a Folder…</source>
        <translation>In einen Ordner e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>In einen Ordner exportieren</translation>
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
    <message>
        <source>Every platform loses this, not only the one selected.</source>
        <translation>Dies fehlt dann auf jeder Plattform, nicht nur auf der ausgewählten.</translation>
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
    <message>
        <source>There is a warning.</source>
        <translation>Es gibt eine Warnung.</translation>
    </message>
    <message>
        <source>There are %L1 warnings.</source>
        <translation>Es gibt %L1 Warnungen.</translation>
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
    <message>
        <source>&amp;Group by Platform</source>
        <translation>Nach Plattform g&amp;ruppieren</translation>
    </message>
    <message>
        <source>Search by name, type: or tag:</source>
        <translation>Suche nach Name, type: oder tag:</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Size of thumbnails</source>
        <translation>Größe der Vorschaubilder</translation>
    </message>
    <message>
        <source>All platforms</source>
        <translation>Alle Plattformen</translation>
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
    <message>
        <source>Not shipped alone</source>
        <translation>Nicht einzeln ausgeliefert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Plattformen</translation>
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
    <message>
        <source>Cancelled. Version %1 of “%2” is on this computer, and players do not have it yet.</source>
        <translation>Abgebrochen. Version %1 von „%2“ liegt auf diesem Computer, und die Spieler haben sie noch nicht.</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is on this computer, but the upload failed, so players do not have it.</source>
        <translation>Version %1 von „%2“ liegt auf diesem Computer, aber das Hochladen ist fehlgeschlagen, daher haben die Spieler sie nicht.</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is live.</source>
        <translation>Version %1 von „%2“ ist live.</translation>
    </message>
    <message>
        <source>Players get it once you upload it, under Versions.</source>
        <translation>Die Spieler erhalten sie, sobald Sie sie unter „Versionen“ hochladen.</translation>
    </message>
    <message>
        <source>Players get it from %1</source>
        <translation>Die Spieler erhalten sie von %1</translation>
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
    <message>
        <source>The web folder %1 is outside the project, so it is not served. If you mean it, run kiln serve --web-root with that folder.</source>
        <translation>Der Webordner %1 liegt außerhalb des Projekts und wird daher nicht bereitgestellt. Wenn das Absicht ist, führen Sie kiln serve --web-root mit diesem Ordner aus.</translation>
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
    <message>
        <source>from the profile %1</source>
        <translation>aus dem Profil %1</translation>
    </message>
    <message>
        <source>as for %1, %2</source>
        <translation>wie für %1, %2</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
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
        <source>Trying…</source>
        <translation>Wird versucht…</translation>
    </message>
    <message>
        <source>Builds of every project will use %1. This is kept in your own settings, and a password in the system&apos;s keychain.</source>
        <translation>Die Builds aller Projekte werden %1 verwenden. Dies wird in Ihren eigenen Einstellungen gespeichert, ein Passwort im Schlüsselbund des Systems.</translation>
    </message>
    <message>
        <source>The Password Was Not Saved</source>
        <translation>Das Passwort wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>kiln::TargetChoice</name>
    <message>
        <source>Our own, or another: each device&apos;s best format</source>
        <translation>Eigene oder andere: das beste Format je Gerät</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>iPhone and iPad</source>
        <translation>iPhone und iPad</translation>
    </message>
    <message>
        <source>Browsers</source>
        <translation>Browser</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>En&amp;gine</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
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
        <source>This .%1 file is in %2 format, and was read as such. Rename it, or export it as %3.</source>
        <translation>Diese .%1-Datei hat das Format %2 und wurde so gelesen. Benennen Sie sie um, oder exportieren Sie sie als %3.</translation>
    </message>
    <message>
        <source>How hard the encoder tries.</source>
        <translation>Wie viel Aufwand der Encoder treibt.</translation>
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
        <source>It does not say its language. Add a line such as &quot;Language: fr\n&quot; to its header.</source>
        <translation>Die Datei nennt ihre Sprache nicht. Ergänzen Sie im Header eine Zeile wie &quot;Language: fr\n&quot;.</translation>
    </message>
    <message>
        <source>Two columns are for the language &quot;%1&quot;. Remove one.</source>
        <translation>Zwei Spalten gelten für die Sprache „%1“. Entfernen Sie eine.</translation>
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
        <source>Mark Override as Up to Date</source>
        <translation>Override als aktuell markieren</translation>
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
    <message numerus="yes">
        <source>The move renames %n sprite(s): %1. Use the new names in your game.</source>
        <translation>
            <numerusform>Das Verschieben benennt %n Sprite um: %1. Verwenden Sie den neuen Namen in Ihrem Spiel.</numerusform>
            <numerusform>Das Verschieben benennt %n Sprites um: %1. Verwenden Sie die neuen Namen in Ihrem Spiel.</numerusform>
        </translation>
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
    <message>
        <source>Fail on any warning.</source>
        <translation>Schlägt bei jeder Warnung fehl.</translation>
    </message>
    <message>
        <source>Nothing was deployed.</source>
        <translation>Es wurde nichts hochgeladen.</translation>
    </message>
    <message>
        <source>Version %1 is live already at %2</source>
        <translation>Version %1 ist bereits live unter %2</translation>
    </message>
    <message>
        <source>Would upload %1, and make version %2 live at %3</source>
        <translation>Würde %1 hochladen und Version %2 unter %3 live schalten</translation>
    </message>
    <message>
        <source>Uploaded %1. Version %2 is live at %3</source>
        <translation>%1 hochgeladen. Version %2 ist live unter %3</translation>
    </message>
    <message>
        <source>Cancelled. &quot;kiln deploy&quot; goes on from here.</source>
        <translation>Abgebrochen. &quot;kiln deploy&quot; macht an dieser Stelle weiter.</translation>
    </message>
    <message>
        <source>Upload what is new in a channel to its destination, the manifest last.</source>
        <translation>Lädt das Neue eines Kanals zu seinem Ziel hoch, das Manifest zuletzt.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>The platform. By default, generic.</source>
        <translation>Die Plattform. Standard ist generic.</translation>
    </message>
    <message>
        <source>Build, then keep a folder of readable files equal to the result.</source>
        <translation>Baut und gleicht dann einen Ordner mit lesbaren Dateien an das Ergebnis an.</translation>
    </message>
    <message>
        <source>The sample has its own platforms and profiles. Leave out --profile or --sample.</source>
        <translation>Das Beispiel hat eigene Plattformen und Profile. Lassen Sie --profile oder --sample weg.</translation>
    </message>
    <message>
        <source>Build for this engine or device: %1. Repeat it for several, the later winning.</source>
        <translation>Baut für diese Engine oder dieses Gerät: %1. Mehrfach angebbar, das spätere hat Vorrang.</translation>
    </message>
    <message>
        <source>Give one of --platform, --remove and --up-to-date.</source>
        <translation>Geben Sie entweder --platform, --remove oder --up-to-date an.</translation>
    </message>
    <message>
        <source>Give a platform its own copy of a file, or take that away.</source>
        <translation>Gibt einer Plattform ihre eigene Kopie einer Datei oder entfernt diese.</translation>
    </message>
    <message>
        <source>Copy the generic FILE for this platform.</source>
        <translation>Kopiert die generische Datei FILE für diese Plattform.</translation>
    </message>
    <message>
        <source>Move the override FILE to the trash.</source>
        <translation>Verschiebt den Override FILE in den Papierkorb.</translation>
    </message>
    <message>
        <source>Record that the override FILE has caught up with the generic one.</source>
        <translation>Vermerkt, dass der Override FILE auf dem Stand der generischen Datei ist.</translation>
    </message>
    <message>
        <source>Save the channel, the folders, the destination, patches and compression in publish.json.</source>
        <translation>Speichert Kanal, Ordner, Ziel, Patches und Komprimierung in publish.json.</translation>
    </message>
    <message>
        <source>Serve this as the web folder, even if it is outside the project.</source>
        <translation>Stellt dies als Webordner bereit, auch wenn es außerhalb des Projekts liegt.</translation>
    </message>
    <message>
        <source>This is not built, so the copies are not known. Run &quot;kiln build&quot; first.</source>
        <translation>Dies ist nicht gebaut, daher sind die Kopien nicht bekannt. Führen Sie zuerst &quot;kiln build&quot; aus.</translation>
    </message>
    <message>
        <source>Would stop shipping %1</source>
        <translation>Würde %1 nicht mehr ausliefern</translation>
    </message>
    <message>
        <source>Stopped shipping %1</source>
        <translation>%1 wird nicht mehr ausgeliefert</translation>
    </message>
    <message>
        <source>No image ships twice.</source>
        <translation>Kein Bild wird doppelt ausgeliefert.</translation>
    </message>
    <message>
        <source>--dry-run goes with --stop-copies.</source>
        <translation>--dry-run gehört zu --stop-copies.</translation>
    </message>
    <message>
        <source>Show what the built packages weigh, their growth, duplicates, copies and unused resources.</source>
        <translation>Zeigt die Größe der gebauten Pakete, ihren Zuwachs, Duplikate, Kopien und ungenutzte Ressourcen.</translation>
    </message>
    <message>
        <source>Stop shipping alone the images that an atlas, a model or a sheet holds too.</source>
        <translation>Liefert Bilder, die auch ein Atlas, ein Modell oder ein Sheet enthält, nicht mehr einzeln aus.</translation>
    </message>
    <message>
        <source>live at %1</source>
        <translation>live unter %1</translation>
    </message>
    <message>
        <source>not deployed</source>
        <translation>nicht hochgeladen</translation>
    </message>
    <message>
        <source>Keep this folder up to date, as kiln export does.</source>
        <translation>Hält diesen Ordner aktuell, wie kiln export es tut.</translation>
    </message>
    <message>
        <source>Name a folder to export to.</source>
        <translation>Geben Sie einen Ordner für den Export an.</translation>
    </message>
    <message>
        <source>A folder holds one platform&apos;s export. Give --platform once.</source>
        <translation>Ein Ordner enthält den Export einer einzigen Plattform. Geben Sie --platform nur einmal an.</translation>
    </message>
    <message>
        <source>An export to %1 would leave %2 written, %3 deleted, %4 unchanged.</source>
        <translation>Ein Export nach %1 ergäbe: %2 geschrieben, %3 gelöscht, %4 unverändert.</translation>
    </message>
    <message>
        <source>Exported to %1: %2 written, %3 deleted, %4 unchanged.</source>
        <translation>Nach %1 exportiert: %2 geschrieben, %3 gelöscht, %4 unverändert.</translation>
    </message>
    <message>
        <source>Look for changes by polling, as Kiln does by itself on a network drive.</source>
        <translation>Sucht durch regelmäßiges Abfragen nach Änderungen, wie Kiln es auf einem Netzlaufwerk von selbst tut.</translation>
    </message>
    <message>
        <source>Then upload the channel to its destination.</source>
        <translation>Lädt den Kanal danach zu seinem Ziel hoch.</translation>
    </message>
    <message>
        <source>In place of the channel&apos;s destination: a folder, a path on an rclone remote, or &quot;&quot; for none.</source>
        <translation>Anstelle des Ziels des Kanals: ein Ordner, ein Pfad auf einem rclone-Remote oder &quot;&quot; für keines.</translation>
    </message>
    <message>
        <source>Players get it once &quot;kiln deploy&quot; has uploaded it to %1</source>
        <translation>Die Spieler erhalten sie, sobald &quot;kiln deploy&quot; sie nach %1 hochgeladen hat</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;. Name one such as &quot;UTF-8&quot; or &quot;windows-1252&quot;.</source>
        <translation>Es gibt keine Kodierung namens „%1“. Geben Sie eine wie &quot;UTF-8&quot; oder &quot;windows-1252&quot; an.</translation>
    </message>
    <message>
        <source>The file is said to be %1, but is saved as UTF-8. Name UTF-8 as its encoding.</source>
        <translation>Die Datei ist als %1 angegeben, aber als UTF-8 gespeichert. Geben Sie UTF-8 als ihre Kodierung an.</translation>
    </message>
    <message>
        <source>The text here is not valid %1. Save the file as UTF-8.</source>
        <translation>Der Text hier ist kein gültiges %1. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Kiln needs a folder of its own here, and did not make this. Move it away.</source>
        <translation>Kiln braucht hier einen eigenen Ordner und hat dies nicht angelegt. Verschieben Sie es an einen anderen Ort.</translation>
    </message>
    <message>
        <source>This is a link, and Kiln does not write through one. Delete the link.</source>
        <translation>Dies ist ein Link, und Kiln schreibt nicht durch Links hindurch. Löschen Sie den Link.</translation>
    </message>
    <message>
        <source>Cannot write in this folder: %1.</source>
        <translation>In diesen Ordner lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>The shared cache %1 keeps failing, so Kiln builds what it does not give.</source>
        <translation>Der gemeinsame Cache %1 schlägt immer wieder fehl, daher baut Kiln selbst, was er nicht liefert.</translation>
    </message>
    <message>
        <source>The shared cache %1 takes no file of %2 (%3), so large results stay on this machine. Let it take 10 MB.</source>
        <translation>Der gemeinsame Cache %1 nimmt keine Datei von %2 an (%3), daher bleiben große Ergebnisse auf diesem Rechner. Lassen Sie ihn 10 MB annehmen.</translation>
    </message>
    <message>
        <source>%1. If it is bazel-remote, start it with --disable_http_ac_validation</source>
        <translation>%1. Falls es bazel-remote ist, starten Sie es mit --disable_http_ac_validation</translation>
    </message>
    <message>
        <source>Job %1 is pending. Slurm&apos;s reason: %2</source>
        <translation>Job %1 wartet. Der Grund laut Slurm: %2</translation>
    </message>
    <message>
        <source>Slurm job %1 can never start (%2), so it was cancelled. Ask for less, or for another partition, with --slurm-option.</source>
        <translation>Der Slurm-Job %1 kann nie starten (%2) und wurde daher abgebrochen. Fordern Sie mit --slurm-option weniger oder eine andere Partition an.</translation>
    </message>
    <message>
        <source>This file does not ship: it was %1, which does not read it. To ship it, rename it.</source>
        <translation>Diese Datei wird nicht ausgeliefert: Sie wurde %1, wird dort aber nicht gelesen. Benennen Sie sie um, damit sie ausgeliefert wird.</translation>
    </message>
    <message>
        <source>This file does not ship, since it has no extension.</source>
        <translation>Diese Datei wird nicht ausgeliefert, da sie keine Endung hat.</translation>
    </message>
    <message>
        <source>This file does not ship, since nothing builds its type. To ship such files as they are, add &quot;%1&quot;: {&quot;processor&quot;: &quot;copy&quot;} to pipeline.json.</source>
        <translation>Diese Datei wird nicht ausgeliefert, da nichts ihren Typ baut. Um solche Dateien unverändert auszuliefern, tragen Sie &quot;%1&quot;: {&quot;processor&quot;: &quot;copy&quot;} in pipeline.json ein.</translation>
    </message>
    <message>
        <source>To leave a file or a folder out, give it the setting {&quot;resource&quot;: {&quot;ignore&quot;: true}}.</source>
        <translation>Um eine Datei oder einen Ordner auszulassen, verwenden Sie dafür die Einstellung {&quot;resource&quot;: {&quot;ignore&quot;: true}}.</translation>
    </message>
    <message>
        <source>Files like this one: %1.</source>
        <translation>Dateien wie diese: %1.</translation>
    </message>
    <message>
        <source>packed into %1</source>
        <translation>in %1 gepackt</translation>
    </message>
    <message>
        <source>read by %1</source>
        <translation>von %1 gelesen</translation>
    </message>
    <message>
        <source>With --strict, any warning fails. Mend those above.</source>
        <translation>Mit --strict führt jede Warnung zum Fehlschlag. Beheben Sie die obigen.</translation>
    </message>
    <message>
        <source>the environment variable %1 changed</source>
        <translation>die Umgebungsvariable %1 wurde geändert</translation>
    </message>
    <message>
        <source>This is the same folder as %1, and each would erase the other&apos;s files. Link each target to a folder of its own.</source>
        <translation>Dies ist derselbe Ordner wie %1, und jeder würde die Dateien des anderen löschen. Verlinken Sie jeden Zielordner auf einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Kiln did not make this file, and needs its name. Move it away, or link the target to another folder.</source>
        <translation>Kiln hat diese Datei nicht angelegt und braucht ihren Namen. Verschieben Sie sie, oder verlinken Sie den Zielordner auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This is a link to a folder that holds %1 of the project &quot;%2&quot;, built for %3. Link it to a folder of its own, or delete package.manifest there.</source>
        <translation>Dies ist ein Link auf einen Ordner, der %1 des Projekts „%2“ enthält, gebaut für %3. Verlinken Sie auf einen eigenen Ordner, oder löschen Sie dort package.manifest.</translation>
    </message>
    <message>
        <source>%1 did not write {depfile}, so Kiln cannot tell when its result is stale. Have it write that file, even if empty, or take {depfile} out of pipeline.json.</source>
        <translation>%1 hat {depfile} nicht geschrieben, daher kann Kiln nicht erkennen, wann das Ergebnis veraltet ist. Lassen Sie das Programm diese Datei schreiben, notfalls leer, oder entfernen Sie {depfile} aus pipeline.json.</translation>
    </message>
    <message>
        <source>It is larger than the %1 that a .%2 file may be. Split it, or make it smaller.</source>
        <translation>Die Datei ist größer als die %1, die eine .%2-Datei haben darf. Teilen Sie sie auf, oder verkleinern Sie sie.</translation>
    </message>
    <message>
        <source>It needs &quot;%1&quot;, which %2, and so is never put into a package. If the file is meant to ship, copy it among the sources, and mend its name here.</source>
        <translation>Benötigt wird „%1“, aber diese Datei %2 und kommt daher nie in ein Paket. Soll sie ausgeliefert werden, kopieren Sie sie zu den Quellen, und korrigieren Sie hier ihren Namen.</translation>
    </message>
    <message>
        <source>This link %1, so it is left out. If that is meant to ship, put a copy here instead.</source>
        <translation>Dieser Link %1 und wird daher ausgelassen. Soll das ausgeliefert werden, legen Sie stattdessen eine Kopie hierher.</translation>
    </message>
    <message>
        <source>is hidden</source>
        <translation>ist versteckt</translation>
    </message>
    <message>
        <source>is a link to something hidden</source>
        <translation>ist ein Link auf etwas Verstecktes</translation>
    </message>
    <message>
        <source>lies outside the project and its linked packages</source>
        <translation>liegt außerhalb des Projekts und seiner verlinkten Pakete</translation>
    </message>
    <message>
        <source>leads to something hidden</source>
        <translation>führt zu etwas Verstecktem</translation>
    </message>
    <message>
        <source>leads out of the project, to a file of another type</source>
        <translation>führt aus dem Projekt hinaus zu einer Datei anderen Typs</translation>
    </message>
    <message>
        <source>Kiln was updated</source>
        <translation>Kiln wurde aktualisiert</translation>
    </message>
    <message>
        <source>its settings say to ignore it</source>
        <translation>wird laut Einstellungen ignoriert</translation>
    </message>
    <message>
        <source>taken for a piece of %1</source>
        <translation>für einen Teil von %1 gehalten</translation>
    </message>
    <message>
        <source>Several files claim the same resource: %1. Rename, ignore or delete all but one.</source>
        <translation>Mehrere Dateien beanspruchen dieselbe Ressource: %1. Benennen Sie alle bis auf eine um, oder ignorieren oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>The depfile names &quot;%1&quot;, which does not exist, so Kiln cannot tell when the result is stale. Its paths count from the project&apos;s folder.</source>
        <translation>Das Depfile nennt „%1“, das nicht existiert, daher kann Kiln nicht erkennen, wann das Ergebnis veraltet ist. Seine Pfade beginnen im Ordner des Projekts.</translation>
    </message>
    <message>
        <source>Another program has locked the build database. Close it, and try again.</source>
        <translation>Ein anderes Programm hat die Build-Datenbank gesperrt. Schließen Sie es, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The build database is read-only. Check the permissions of it and its folder.</source>
        <translation>Die Build-Datenbank ist schreibgeschützt. Prüfen Sie ihre Berechtigungen und die ihres Ordners.</translation>
    </message>
    <message>
        <source>The setting &quot;layers&quot; names &quot;%1&quot;, but there is no such layer.</source>
        <translation>Die Einstellung &quot;layers&quot; nennt „%1“, aber eine solche Ebene gibt es nicht.</translation>
    </message>
    <message>
        <source>its pixels are damaged</source>
        <translation>ihre Pixel sind beschädigt</translation>
    </message>
    <message>
        <source>it is damaged, or ends early</source>
        <translation>sie ist beschädigt oder endet zu früh</translation>
    </message>
    <message>
        <source>it has a kind of layer, cel or blend mode that this Kiln does not know</source>
        <translation>sie hat eine Art von Ebene, Cel oder Mischmodus, die dieses Kiln nicht kennt</translation>
    </message>
    <message>
        <source>a cel or a tileset has more than %1×%1 pixels</source>
        <translation>ein Cel oder ein Tileset hat mehr als %1×%1 Pixel</translation>
    </message>
    <message>
        <source>it does not begin as Aseprite&apos;s files do</source>
        <translation>sie beginnt nicht wie eine Aseprite-Datei</translation>
    </message>
    <message>
        <source>its canvas is larger than the limit of %1×%1 pixels</source>
        <translation>ihre Leinwand überschreitet die Grenze von %1×%1 Pixeln</translation>
    </message>
    <message>
        <source>it has more than %1 layers, or groups more than %2 deep</source>
        <translation>sie hat mehr als %1 Ebenen oder mehr als %2-fach verschachtelte Gruppen</translation>
    </message>
    <message>
        <source>the tiles of its layer &quot;%1&quot; are not in the file</source>
        <translation>die Tiles ihrer Ebene „%1“ sind nicht in der Datei</translation>
    </message>
    <message>
        <source>its frames and layers have more than %1 million pixels in all</source>
        <translation>ihre Frames und Ebenen haben insgesamt mehr als %1 Millionen Pixel</translation>
    </message>
    <message>
        <source>Kiln cannot read the names in it, as it is damaged, or unpacks to more than %1 GiB.</source>
        <translation>Kiln kann die Namen darin nicht lesen, da die Datei beschädigt oder entpackt größer als %1 GiB ist.</translation>
    </message>
    <message>
        <source>Blender cannot hold a path that long, or one with a line break.</source>
        <translation>Blender kann keinen so langen Pfad speichern, auch keinen mit Zeilenumbruch.</translation>
    </message>
    <message>
        <source>The skin &quot;%1&quot; has more bones than glTF allows. Split it.</source>
        <translation>Der Skin „%1“ hat mehr Knochen, als glTF erlaubt. Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>The skin &quot;%1&quot; uses dual quaternions, which glTF cannot hold, so its joints will bend a little differently. Skin it linearly.</source>
        <translation>Der Skin „%1“ verwendet duale Quaternionen, die glTF nicht speichern kann, daher beugen sich seine Gelenke etwas anders. Verwenden Sie lineares Skinning.</translation>
    </message>
    <message>
        <source>All its meshes are hidden. Show them, and export it again.</source>
        <translation>Alle Meshes sind ausgeblendet. Blenden Sie sie ein, und exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a curved surface, and is left out. Convert it to polygons.</source>
        <translation>„%1“ ist eine gekrümmte Fläche und wird ausgelassen. Wandeln Sie sie in Polygone um.</translation>
    </message>
    <message>
        <source>Takes hide or show the skinned mesh &quot;%1&quot;, which glTF cannot. Switch it in the game.</source>
        <translation>Takes blenden das Mesh mit Skinning „%1“ ein oder aus, was glTF nicht kann. Schalten Sie es im Spiel um.</translation>
    </message>
    <message>
        <source>Its objects are nested more than %1 deep. Flatten them.</source>
        <translation>Die Objekte sind tiefer als %1 Ebenen verschachtelt. Machen Sie die Hierarchie flacher.</translation>
    </message>
    <message>
        <source>An FBX file cannot name a file that has a line break in its name.</source>
        <translation>Eine FBX-Datei kann keine Datei nennen, deren Name einen Zeilenumbruch enthält.</translation>
    </message>
    <message>
        <source>This is FBX %1, and Kiln reads FBX 7. Export it again as FBX 2011 or later.</source>
        <translation>Dies ist FBX %1, Kiln liest aber FBX 7. Exportieren Sie die Datei erneut als FBX 2011 oder neuer.</translation>
    </message>
    <message>
        <source>This is not an FBX file. Copy or export it again.</source>
        <translation>Dies ist keine FBX-Datei. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Its meshes and animations come to more than %1 million numbers. Split it, or shorten its takes.</source>
        <translation>Die Meshes und Animationen umfassen mehr als %1 Millionen Zahlen. Teilen Sie die Datei auf, oder kürzen Sie ihre Takes.</translation>
    </message>
    <message>
        <source>The file is damaged. Copy or export it again.</source>
        <translation>Die Datei ist beschädigt. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The glyph for %1 is only an SVG picture, which Kiln does not draw. Use the font&apos;s COLR edition, or leave the character out.</source>
        <translation>Die Glyphe für %1 ist nur ein SVG-Bild, das Kiln nicht zeichnet. Verwenden Sie die COLR-Ausgabe der Schrift, oder lassen Sie das Zeichen weg.</translation>
    </message>
    <message>
        <source>Its colour profile is damaged, or is for CMYK, so its colours may be off. Convert it to sRGB, and save it again.</source>
        <translation>Das Farbprofil ist beschädigt oder für CMYK bestimmt, daher können die Farben abweichen. Wandeln Sie das Bild in sRGB um, und speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>A WebP&apos;s sides are at most %1 pixels. Set &quot;maxSize&quot;, or another format.</source>
        <translation>Die Seiten eines WebP messen höchstens %1 Pixel. Setzen Sie &quot;maxSize&quot; oder ein anderes Format.</translation>
    </message>
    <message>
        <source>The WebP library is not the one that Kiln was built for. Install Kiln again.</source>
        <translation>Die WebP-Bibliothek ist nicht die, für die Kiln gebaut wurde. Installieren Sie Kiln erneut.</translation>
    </message>
    <message>
        <source>The image is too large for the WebP encoder. Set &quot;maxSize&quot;, or another format.</source>
        <translation>Das Bild ist zu groß für den WebP-Encoder. Setzen Sie &quot;maxSize&quot; oder ein anderes Format.</translation>
    </message>
    <message>
        <source>The JPEG cannot be written: %1.</source>
        <translation>Das JPEG lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>the files that it links to come to more than 500 MB</source>
        <translation>die Dateien, auf die sie verweist, umfassen mehr als 500 MB</translation>
    </message>
    <message>
        <source>it links to &quot;%1&quot;, which is not a path from its own folder</source>
        <translation>sie verweist auf „%1“, und das ist kein Pfad von ihrem eigenen Ordner aus</translation>
    </message>
    <message>
        <source>it links to &quot;%1&quot; instead of embedding it</source>
        <translation>sie verweist auf „%1“, statt es einzubetten</translation>
    </message>
    <message>
        <source>its links lead more than %1 files deep, or in a circle</source>
        <translation>ihre Verweise führen mehr als %1 Dateien tief oder im Kreis</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, which it links to, is missing or cannot be read</source>
        <translation>„%1“, auf das sie verweist, fehlt oder lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, which it links to, is damaged or is no image</source>
        <translation>„%1“, auf das sie verweist, ist beschädigt oder kein Bild</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is not in this package, so its text is drawn in %2. Add the font&apos;s file, or convert the text to paths.</source>
        <translation>Die Schrift „%1“ ist nicht in diesem Paket, daher wird ihr Text in %2 gezeichnet. Fügen Sie die Schriftdatei hinzu, oder wandeln Sie den Text in Pfade um.</translation>
    </message>
    <message>
        <source>no font in its package has the letters &quot;%1&quot;; add one, or convert the text to paths</source>
        <translation>keine Schrift in ihrem Paket hat die Zeichen „%1“; fügen Sie eine hinzu, oder wandeln Sie den Text in Pfade um</translation>
    </message>
    <message>
        <source>its samples are signed integers, or floats of other than 16 or 32 bits</source>
        <translation>ihre Werte sind Ganzzahlen mit Vorzeichen oder Gleitkommazahlen mit weder 16 noch 32 Bit</translation>
    </message>
    <message>
        <source>Mend that, or export a PNG beside it.</source>
        <translation>Beheben Sie das, oder exportieren Sie daneben ein PNG.</translation>
    </message>
    <message>
        <source>Kiln does not follow a style to another file. If the picture looks wrong, copy what it needs into this one.</source>
        <translation>Kiln folgt einem Stil nicht in eine andere Datei. Wenn das Bild falsch aussieht, kopieren Sie das Nötige in diese Datei.</translation>
    </message>
    <message>
        <source>it has bytes that are not valid in its encoding</source>
        <translation>sie enthält Bytes, die in ihrer Kodierung ungültig sind</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; is not what glTF allows, or is nested too deeply. Export the model again.</source>
        <translation>„%1“ entspricht nicht dem, was glTF erlaubt, oder ist zu tief verschachtelt. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>Der Arbeitsspeicher reicht zum Lesen nicht aus.</translation>
    </message>
    <message>
        <source>This face names a vertex that is missing or damaged. Export the model again.</source>
        <translation>Diese Fläche nennt einen Vertex, der fehlt oder beschädigt ist. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>This line is longer than %1 bytes. Export the model with triangles.</source>
        <translation>Diese Zeile ist länger als %1 Bytes. Exportieren Sie das Modell mit Dreiecken.</translation>
    </message>
    <message>
        <source>The numbers here are damaged. Mend them, or export the model again.</source>
        <translation>Die Zahlen hier sind beschädigt. Korrigieren Sie sie, oder exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>Curved surfaces are left out. Convert them to polygons before exporting.</source>
        <translation>Gekrümmte Flächen werden ausgelassen. Wandeln Sie sie vor dem Export in Polygone um.</translation>
    </message>
    <message>
        <source>It is a chain of more than %1 streams. Export it again as one.</source>
        <translation>Die Datei ist eine Kette aus mehr als %1 Streams. Exportieren Sie sie erneut als einen einzigen.</translation>
    </message>
    <message>
        <source>Its loop is left out, as the tag %1 is &quot;%2&quot;. Give a number of frames, or a time such as 1:02.5.</source>
        <translation>Der Loop wird ausgelassen, da das Tag %1 „%2“ lautet. Geben Sie eine Anzahl Frames oder eine Zeit wie 1:02.5 an.</translation>
    </message>
    <message>
        <source>It is a chain of streams for different sets of speakers. Export it again as one.</source>
        <translation>Die Datei ist eine Kette aus Streams für verschiedene Lautsprecheranordnungen. Exportieren Sie sie erneut als einen einzigen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already in row %2 of &quot;%3&quot;. Remove one, or give each a context.</source>
        <translation>„%1“ steht schon in Zeile %2 von „%3“. Entfernen Sie einen Eintrag, oder geben Sie jedem einen Kontext.</translation>
    </message>
    <message>
        <source>This is a workbook, not text. Save it as .xlsx, .ods or &quot;CSV UTF-8&quot;.</source>
        <translation>Dies ist eine Arbeitsmappe, kein Text. Speichern Sie sie als .xlsx, .ods oder &quot;CSV UTF-8&quot;.</translation>
    </message>
    <message>
        <source>The file is empty. Export it again, or remove it.</source>
        <translation>Die Datei ist leer. Exportieren Sie sie erneut, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The text here is not valid UTF-8. Save the file as UTF-8, or set &quot;encoding&quot; to its code page, such as &quot;windows-1252&quot;.</source>
        <translation>Der Text hier ist kein gültiges UTF-8. Speichern Sie die Datei als UTF-8, oder setzen Sie &quot;encoding&quot; auf ihre Codepage, etwa &quot;windows-1252&quot;.</translation>
    </message>
    <message>
        <source>The plural rule &quot;%1&quot; cannot be read. It should be like &quot;(n != 1)&quot;.</source>
        <translation>Die Pluralregel „%1“ lässt sich nicht lesen. Sie sollte aussehen wie &quot;(n != 1)&quot;.</translation>
    </message>
    <message>
        <source>The plural rule divides by zero when n is %1. Mend it.</source>
        <translation>Die Pluralregel teilt durch null, wenn n gleich %1 ist. Korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>The plural rule gives form %1 when n is %2, but nplurals allows only 0 to %3. Mend one of them.</source>
        <translation>Die Pluralregel ergibt Form %1, wenn n gleich %2 ist, aber nplurals erlaubt nur 0 bis %3. Korrigieren Sie eines von beiden.</translation>
    </message>
    <message>
        <source>The escapes in this text are not valid UTF-8. Type the letters themselves.</source>
        <translation>Die Escape-Sequenzen in diesem Text sind kein gültiges UTF-8. Geben Sie die Zeichen direkt ein.</translation>
    </message>
    <message>
        <source>The header needs a line like &quot;Plural-Forms: nplurals=2; plural=(n != 1);\n&quot;.</source>
        <translation>Der Header braucht eine Zeile wie &quot;Plural-Forms: nplurals=2; plural=(n != 1);\n&quot;.</translation>
    </message>
    <message>
        <source>No row names the languages. Begin with one such as &quot;key,en,fr&quot;, or remove the setting &quot;content&quot;.</source>
        <translation>Keine Zeile nennt die Sprachen. Beginnen Sie mit einer wie &quot;key,en,fr&quot;, oder entfernen Sie die Einstellung &quot;content&quot;.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is left out, as it names no language. Use a code such as &quot;pt-BR&quot;, or begin its name with &quot;_&quot;. To ship the sheet whole, set &quot;content&quot; to &quot;data&quot;.</source>
        <translation>Die Spalte „%1“ wird ausgelassen, da sie keine Sprache nennt. Verwenden Sie einen Code wie &quot;pt-BR&quot;, oder beginnen Sie ihren Namen mit &quot;_&quot;. Um die Tabelle ganz auszuliefern, setzen Sie &quot;content&quot; auf &quot;data&quot;.</translation>
    </message>
    <message>
        <source>It has no sheet with anything to ship. Fill one in, or remove the file.</source>
        <translation>Keine Tabelle darin enthält etwas zum Ausliefern. Füllen Sie eine aus, oder entfernen Sie die Datei.</translation>
    </message>
    <message>
        <source>The texts of &quot;%1&quot; do not all begin and end alike: only some have \n there. Make them agree.</source>
        <translation>Die Texte von „%1“ beginnen und enden nicht alle gleich: Nur manche haben dort \n. Gleichen Sie sie an.</translation>
    </message>
    <message>
        <source>The %1 translation of &quot;%2&quot; is not a valid C format. Mend its placeholders, and write a plain percent sign twice.</source>
        <translation>Die Übersetzung von „%2“ (%1) ist kein gültiges C-Format. Korrigieren Sie ihre Platzhalter, und schreiben Sie ein einfaches Prozentzeichen doppelt.</translation>
    </message>
    <message>
        <source>This is not JSON: %1. Save it again from its editor.</source>
        <translation>Dies ist kein JSON: %1. Speichern Sie die Datei erneut in ihrem Editor.</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>Die Datei ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>A map&apos;s layers may have %1 million tiles in all. Split it.</source>
        <translation>Die Ebenen einer Karte dürfen insgesamt %1 Millionen Tiles haben. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>The tiles of the layer &quot;%1&quot; are damaged. Save the map again from Tiled.</source>
        <translation>Die Tiles der Ebene „%1“ sind beschädigt. Speichern Sie die Karte erneut in Tiled.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has %2 tiles where its size needs %3. Save the map again from Tiled.</source>
        <translation>Die Ebene „%1“ hat %2 Tiles, ihre Größe verlangt aber %3. Speichern Sie die Karte erneut in Tiled.</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; holds itself, or more than %2 members. Mend it in Tiled&apos;s Custom Types Editor.</source>
        <translation>Die Klasse „%1“ enthält sich selbst oder mehr als %2 Elemente. Korrigieren Sie sie in Tileds Editor für benutzerdefinierte Typen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;.</source>
        <translation>„%1“ muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>It unpacks to more than the %1 that a workbook may. Split it.</source>
        <translation>Entpackt ist die Datei größer als die %1, die eine Arbeitsmappe haben darf. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>%1 declares entities</source>
        <translation>%1 deklariert Entitäten</translation>
    </message>
    <message>
        <source>It has more than %1 sheets. Split it.</source>
        <translation>Die Arbeitsmappe hat mehr als %1 Tabellen. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>a cell lies outside its sheet</source>
        <translation>eine Zelle liegt außerhalb ihrer Tabelle</translation>
    </message>
    <message>
        <source>With this cell, the sheets span more than %1 cells. Clear it if it is a stray, or split the workbook.</source>
        <translation>Mit dieser Zelle umspannen die Tabellen mehr als %1 Zellen. Leeren Sie sie, falls sie ein Versehen ist, oder teilen Sie die Arbeitsmappe auf.</translation>
    </message>
    <message>
        <source>The workbook has more than %1 characters. Split it.</source>
        <translation>Die Arbeitsmappe hat mehr als %1 Zeichen. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>This cell shows the error %1, and ships so. Mend its formula.</source>
        <translation>Diese Zelle zeigt den Fehler %1 und wird so ausgeliefert. Korrigieren Sie ihre Formel.</translation>
    </message>
    <message>
        <source>This formula was saved without its result. Open the workbook in a spreadsheet program, and save it again.</source>
        <translation>Diese Formel wurde ohne ihr Ergebnis gespeichert. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The workbook is damaged or has a password (%1). Save it again, without one.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder hat ein Passwort (%1). Speichern Sie sie erneut, ohne Passwort.</translation>
    </message>
    <message>
        <source>It has a password, or is in Excel&apos;s old format. Save it as .xlsx, without a password.</source>
        <translation>Die Datei hat ein Passwort oder das alte Format von Excel. Speichern Sie sie als .xlsx, ohne Passwort.</translation>
    </message>
    <message>
        <source>It is not a workbook, or it was cut short. Save it again as .xlsx or .ods.</source>
        <translation>Die Datei ist keine Arbeitsmappe oder unvollständig. Speichern Sie sie erneut als .xlsx oder .ods.</translation>
    </message>
    <message>
        <source>In the sheet &quot;%1&quot;: %2</source>
        <translation>In der Tabelle „%1“: %2</translation>
    </message>
    <message>
        <source>a cell&apos;s text is missing</source>
        <translation>der Text einer Zelle fehlt</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Trim clear edges</source>
        <translation>Transparente Ränder kappen</translation>
    </message>
    <message>
        <source>Repeat edges</source>
        <translation>Ränder wiederholen</translation>
    </message>
    <message>
        <source>Pivots</source>
        <translation>Pivots</translation>
    </message>
    <message>
        <source>Nine-slice borders</source>
        <translation>9-Slice-Ränder</translation>
    </message>
    <message>
        <source>Aseprite layers</source>
        <translation>Aseprite-Ebenen</translation>
    </message>
    <message>
        <source>Slices as sprites</source>
        <translation>Slices als Sprites</translation>
    </message>
    <message>
        <source>Resizes every sprite, as by 0.5 for a small screen.</source>
        <translation>Skaliert jedes Sprite, etwa mit 0.5 für einen kleinen Bildschirm.</translation>
    </message>
    <message>
        <source>Sprites&apos; origins in fractions of their size, such as {&quot;hero/*&quot;: &quot;0.5 1&quot;}.</source>
        <translation>Die Ursprünge der Sprites in Bruchteilen ihrer Größe, etwa {&quot;hero/*&quot;: &quot;0.5 1&quot;}.</translation>
    </message>
    <message>
        <source>Nine-slice borders in pixels, such as {&quot;panel&quot;: 8}, or &quot;8 4 8 4&quot; for the left, top, right and bottom.</source>
        <translation>9-Slice-Ränder in Pixeln, etwa {&quot;panel&quot;: 8}, oder &quot;8 4 8 4&quot; für links, oben, rechts und unten.</translation>
    </message>
    <message>
        <source>The Aseprite layers to draw, by name or wildcard; ! leaves out. By default the visible ones.</source>
        <translation>Die zu zeichnenden Aseprite-Ebenen, per Name oder Platzhalter; ! schließt aus. Vorgabe sind die sichtbaren.</translation>
    </message>
    <message>
        <source>Also cuts each Aseprite slice out as a sprite of its own.</source>
        <translation>Schneidet zusätzlich jedes Aseprite-Slice als eigenes Sprite aus.</translation>
    </message>
    <message>
        <source>Packs sprites or an Aseprite file into texture pages, with a sheet that Phaser and PixiJS read.</source>
        <translation>Packt Sprites oder eine Aseprite-Datei in Texturseiten, mit einem Sheet, das Phaser und PixiJS lesen.</translation>
    </message>
    <message>
        <source>This Aseprite file cannot be read: %1. Save it again, or export a PNG beside it.</source>
        <translation>Diese Aseprite-Datei lässt sich nicht lesen: %1. Speichern Sie sie erneut, oder exportieren Sie daneben ein PNG.</translation>
    </message>
    <message>
        <source>An atlas may hold at most %1 sprites, of %2 million pixels in all. Split it.</source>
        <translation>Ein Atlas darf höchstens %1 Sprites mit insgesamt %2 Millionen Pixeln enthalten. Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>Two sprites would be called &quot;%1&quot;. Rename one.</source>
        <translation>Zwei Sprites würden „%1“ heißen. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>The &quot;borders&quot; of the sprite &quot;%1&quot; are wider than it is.</source>
        <translation>Die &quot;borders&quot; des Sprites „%1“ sind breiter als das Sprite selbst.</translation>
    </message>
    <message>
        <source>Two tags are called &quot;%1&quot;, and only the first is kept. Rename one.</source>
        <translation>Zwei Tags heißen „%1“, und nur das erste bleibt erhalten. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>With their repeats, an atlas&apos;s tags may play %1 frames in all. Lower the repeats of &quot;%2&quot;.</source>
        <translation>Mit ihren Wiederholungen dürfen die Tags eines Atlas insgesamt %1 Frames abspielen. Verringern Sie die Wiederholungen von „%2“.</translation>
    </message>
    <message>
        <source>In the setting &quot;pivots&quot;, &quot;%1&quot; must be two fractions of the sprite&apos;s size from its top left, such as &quot;0.5 1&quot;, not &quot;%2&quot;.</source>
        <translation>In der Einstellung &quot;pivots&quot; muss „%1“ aus zwei Bruchteilen der Sprite-Größe bestehen, von links oben gemessen, etwa &quot;0.5 1&quot;, nicht „%2“.</translation>
    </message>
    <message>
        <source>In the setting &quot;borders&quot;, &quot;%1&quot; must be one number of pixels, or four for the left, top, right and bottom, such as &quot;8 4 8 4&quot;, not &quot;%2&quot;.</source>
        <translation>In der Einstellung &quot;borders&quot; muss „%1“ eine Pixelzahl sein oder vier für links, oben, rechts und unten, etwa &quot;8 4 8 4&quot;, nicht „%2“.</translation>
    </message>
    <message>
        <source>In the setting &quot;%1&quot;, &quot;%2&quot; matches no sprite. Sprites&apos; names have no extension, and an Aseprite file&apos;s end in the frame&apos;s number.</source>
        <translation>In der Einstellung &quot;%1&quot; passt „%2“ zu keinem Sprite. Sprite-Namen haben keine Endung, und die einer Aseprite-Datei enden auf die Nummer des Frames.</translation>
    </message>
    <message>
        <source>Ships the file as it is. A ready-made font or sprite sheet takes its pages along.</source>
        <translation>Liefert die Datei unverändert aus. Eine fertige Schrift oder ein fertiges Spritesheet nimmt die eigenen Seiten mit.</translation>
    </message>
    <message>
        <source>It names &quot;%1&quot;, which is not there. Put that file beside this one, or mend the name.</source>
        <translation>Die Datei nennt „%1“, das nicht vorhanden ist. Legen Sie jene Datei neben diese, oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>It names more than %1 pages. Pack it into fewer, or split it.</source>
        <translation>Die Datei nennt mehr als %1 Seiten. Packen Sie sie auf weniger Seiten, oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>The font has none of the characters wanted. Set &quot;ranges&quot; or &quot;strings&quot; to those that it has: %1.</source>
        <translation>Die Schrift hat keines der gewünschten Zeichen. Setzen Sie &quot;ranges&quot; oder &quot;strings&quot; auf solche, die sie hat: %1.</translation>
    </message>
    <message>
        <source>The font has no weight of %1, and is drawn at %2. Change &quot;weight&quot;.</source>
        <translation>Die Schrift hat keine Stärke %1 und wird mit %2 gezeichnet. Ändern Sie &quot;weight&quot;.</translation>
    </message>
    <message>
        <source>The font has only one weight. Remove &quot;weight&quot;, or use a variable font.</source>
        <translation>Die Schrift hat nur eine Stärke. Entfernen Sie &quot;weight&quot;, oder verwenden Sie eine variable Schrift.</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Gezeichnet als</translation>
    </message>
    <message>
        <source>Sharpest at its own size.</source>
        <translation>In der eigenen Größe am schärfsten.</translation>
    </message>
    <message>
        <source>Scales to any size, with a shader for distance fields.</source>
        <translation>Auf jede Größe skalierbar, mit einem Shader für Distanzfelder.</translation>
    </message>
    <message>
        <source>Field reach</source>
        <translation>Feldreichweite</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Schriftstärke</translation>
    </message>
    <message>
        <source>Metrics file</source>
        <translation>Metrikdatei</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Letters from</source>
        <translation>Zeichen aus</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>Kerning</translation>
    </message>
    <message>
        <source>For a variable font: 400 is regular, and the default; 700 is bold.</source>
        <translation>Für eine variable Schrift: 400 ist normal und die Vorgabe; 700 ist fett.</translation>
    </message>
    <message>
        <source>The form of the BMFont file. Phaser and PixiJS need XML.</source>
        <translation>Die Form der BMFont-Datei. Phaser und PixiJS brauchen XML.</translation>
    </message>
    <message>
        <source>String tables whose characters are drawn too, such as &quot;text/*.csv&quot;; by default, unless &quot;ranges&quot; is set, all in the project.</source>
        <translation>Stringtabellen, deren Zeichen ebenfalls gezeichnet werden, etwa &quot;text/*.csv&quot;; Vorgabe sind alle im Projekt, sofern &quot;ranges&quot; nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Remove hidden faces</source>
        <translation>Verdeckte Flächen entfernen</translation>
    </message>
    <message>
        <source>Invisible textures</source>
        <translation>Unsichtbare Texturen</translation>
    </message>
    <message>
        <source>Merge groups</source>
        <translation>Gruppen zusammenführen</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>It holds its own images, and loads as one file.</source>
        <translation>Enthält die eigenen Bilder und wird als eine Datei geladen.</translation>
    </message>
    <message>
        <source>It names textures that ship once, and that others share.</source>
        <translation>Verweist auf Texturen, die einmal ausgeliefert und gemeinsam genutzt werden.</translation>
    </message>
    <message>
        <source>Whether the level names texture resources, or holds its images so that any glTF loader draws it.</source>
        <translation>Ob das Level auf Texturressourcen verweist oder seine Bilder enthält, sodass jeder glTF-Loader es zeichnet.</translation>
    </message>
    <message>
        <source>It links to &quot;%1&quot;, which is not in the project. Add that file, and in Blender choose File &gt; External Data &gt; Make Paths Relative.</source>
        <translation>Die Datei verweist auf „%1“, das nicht im Projekt liegt. Fügen Sie jene Datei hinzu, und wählen Sie in Blender File &gt; External Data &gt; Make Paths Relative.</translation>
    </message>
    <message>
        <source>It has no collection called &quot;%1&quot;. Mend the setting &quot;collection&quot;. It has: %2.</source>
        <translation>Es gibt keine Collection namens „%1“. Korrigieren Sie die Einstellung &quot;collection&quot;. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>The modifiers of &quot;%1&quot; give its shape keys different numbers of vertices, so they are left out. Apply them, or turn their merging off.</source>
        <translation>Die Modifier von „%1“ geben seinen Shape Keys unterschiedlich viele Vertices und werden daher ausgelassen. Wenden Sie sie an, oder schalten Sie ihr Verschmelzen aus.</translation>
    </message>
    <message>
        <source>it said nothing</source>
        <translation>keine Meldung</translation>
    </message>
    <message>
        <source>Blender could not export it (%1). Check that this Blender opens the file, and exports it as glTF.</source>
        <translation>Blender konnte die Datei nicht exportieren (%1). Prüfen Sie, ob dieses Blender sie öffnet und als glTF exportiert.</translation>
    </message>
    <message>
        <source>It needs Blender, which was not found. Put blender on the PATH, or name it in KILN_BLENDER or in Kiln&apos;s preferences. Or export a .glb of the same name beside it.</source>
        <translation>Die Datei braucht Blender, das nicht gefunden wurde. Nehmen Sie blender in den PATH auf, oder geben Sie es in KILN_BLENDER oder in den Einstellungen von Kiln an. Oder exportieren Sie daneben eine gleichnamige .glb-Datei.</translation>
    </message>
    <message>
        <source>No clip is called &quot;%1&quot;. Mend the setting &quot;animations&quot;. The clips are: %2.</source>
        <translation>Kein Clip heißt „%1“. Korrigieren Sie die Einstellung &quot;animations&quot;. Die Clips sind: %2.</translation>
    </message>
    <message>
        <source>Optimise meshes</source>
        <translation>Meshes optimieren</translation>
    </message>
    <message>
        <source>Levels of detail</source>
        <translation>Detailstufen</translation>
    </message>
    <message>
        <source>Add tangents</source>
        <translation>Tangenten ergänzen</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Komprimierung</translation>
    </message>
    <message>
        <source>Every glTF loader reads it.</source>
        <translation>Jeder glTF-Loader liest es.</translation>
    </message>
    <message>
        <source>Much smaller, for a loader that has the meshopt decoder.</source>
        <translation>Viel kleiner, für einen Loader mit meshopt-Decoder.</translation>
    </message>
    <message>
        <source>Clips to keep</source>
        <translation>Zu behaltende Clips</translation>
    </message>
    <message>
        <source>Shaders</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>With meshopt, meshes and animations are quantised and compressed. The game&apos;s loader needs a decoder for EXT_meshopt_compression.</source>
        <translation>Mit meshopt werden Meshes und Animationen quantisiert und komprimiert. Der Loader des Spiels braucht einen Decoder für EXT_meshopt_compression.</translation>
    </message>
    <message>
        <source>The names of the clips to keep, with * and ?. One that begins with ! leaves clips out.</source>
        <translation>Die Namen der zu behaltenden Clips, mit * und ?. Ein Name, der mit ! beginnt, schließt Clips aus.</translation>
    </message>
    <message>
        <source>The one collection to take from a .blend file, and not all that its scene shows.</source>
        <translation>Die eine Collection, die aus einer .blend-Datei übernommen wird, statt allem, was ihre Szene zeigt.</translation>
    </message>
    <message>
        <source>Turns a glTF, FBX, OBJ, DAE or Blender model into an optimised GLB, with its textures and shaders.</source>
        <translation>Macht aus einem glTF-, FBX-, OBJ-, DAE- oder Blender-Modell ein optimiertes GLB, mit seinen Texturen und Shadern.</translation>
    </message>
    <message>
        <source>Kiln does not read models of this type. Export it as glTF, FBX, OBJ or DAE.</source>
        <translation>Kiln liest keine Modelle dieses Typs. Exportieren Sie es als glTF, FBX, OBJ oder DAE.</translation>
    </message>
    <message>
        <source>The %1 and %2 stages declare &quot;%3&quot; differently. Make them agree, or rename one.</source>
        <translation>Die Stufen %1 und %2 deklarieren „%3“ unterschiedlich. Gleichen Sie die Deklarationen an, oder benennen Sie eine um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the binding of &quot;%2&quot;, so it gets binding %3 instead. Give it one of its own.</source>
        <translation>„%1“ hat das Binding von „%2“ und erhält daher stattdessen Binding %3. Geben Sie ihm ein eigenes.</translation>
    </message>
    <message>
        <source>The %1 stage reads the semantic %2, which the %3 stage does not write. Add it there, or mend it.</source>
        <translation>Die Stufe %1 liest die Semantik %2, die die Stufe %3 nicht schreibt. Ergänzen Sie sie dort, oder korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>The %1 stage reads the varying &quot;%2&quot; at a location that the %3 stage does not write. Give both one location.</source>
        <translation>Die Stufe %1 liest das Varying „%2“ an einer Location, die die Stufe %3 nicht schreibt. Geben Sie beiden dieselbe Location.</translation>
    </message>
    <message>
        <source>The %1 stage reads the varying &quot;%2&quot;, which the %3 stage does not write. Give both one name, or one location.</source>
        <translation>Die Stufe %1 liest das Varying „%2“, das die Stufe %3 nicht schreibt. Geben Sie beiden denselben Namen oder dieselbe Location.</translation>
    </message>
    <message>
        <source>The %1 stage writes the varying &quot;%2&quot; with one type, and the %3 stage reads it, as &quot;%4&quot;, with another. Make them agree.</source>
        <translation>Die Stufe %1 schreibt das Varying „%2“ mit einem Typ, und die Stufe %3 liest es als „%4“ mit einem anderen. Gleichen Sie die Typen an.</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>Include-Ordner</translation>
    </message>
    <message>
        <source>Entry points</source>
        <translation>Einstiegspunkte</translation>
    </message>
    <message>
        <source>Only WAV has places for all its speakers, so players will take some for others. Set &quot;format&quot; to &quot;wav&quot;, or &quot;channels&quot; to 2.</source>
        <translation>Nur WAV hat Plätze für alle Lautsprecher dieses Sounds, daher werden beim Abspielen manche verwechselt. Setzen Sie &quot;format&quot; auf &quot;wav&quot; oder &quot;channels&quot; auf 2.</translation>
    </message>
    <message>
        <source>It peaks %1 dB above full scale, and is made that much quieter so that it does not clip. Export it quieter, or set &quot;normalize&quot;.</source>
        <translation>Der Spitzenpegel liegt %1 dB über Vollaussteuerung, daher wird der Sound um so viel leiser, damit er nicht übersteuert. Exportieren Sie ihn leiser, oder setzen Sie &quot;normalize&quot;.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Small, and nearly every engine plays it.</source>
        <translation>Klein, und fast jede Engine spielt es ab.</translation>
    </message>
    <message>
        <source>The smallest, above all for speech.</source>
        <translation>Am kleinsten, vor allem für Sprache.</translation>
    </message>
    <message>
        <source>Lossless, at about half the size of WAV.</source>
        <translation>Verlustfrei, etwa halb so groß wie WAV.</translation>
    </message>
    <message>
        <source>Needs no decoding. For short effects.</source>
        <translation>Braucht kein Dekodieren. Für kurze Effekte.</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normalisieren</translation>
    </message>
    <message>
        <source>Peak level</source>
        <translation>Spitzenpegel</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Source language</source>
        <translation>Ausgangssprache</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>Codepage</translation>
    </message>
    <message>
        <source>Whether a sheet is a string table, or data that ships whole; by default its columns tell.</source>
        <translation>Ob eine Tabelle eine Stringtabelle ist oder Daten, die ganz ausgeliefert werden; ohne Angabe entscheiden ihre Spalten.</translation>
    </message>
    <message>
        <source>The code page of a source that is not Unicode, such as &quot;windows-1252&quot;.</source>
        <translation>Die Codepage einer Quelle, die nicht Unicode ist, etwa &quot;windows-1252&quot;.</translation>
    </message>
    <message>
        <source>Turns a sheet of translations or a gettext catalogue into a JSON table for each language, and ships other sheets as CSV.</source>
        <translation>Macht aus einer Übersetzungstabelle oder einem gettext-Katalog eine JSON-Tabelle je Sprache und liefert andere Tabellen als CSV aus.</translation>
    </message>
    <message>
        <source>The setting &quot;format&quot; asks for it.</source>
        <translation>Die Einstellung &quot;format&quot; verlangt es.</translation>
    </message>
    <message>
        <source>Floating-point values keep their range.</source>
        <translation>Gleitkommawerte behalten ihren Wertebereich.</translation>
    </message>
    <message>
        <source>16-bit grey keeps its 16 bits.</source>
        <translation>16-Bit-Grau behält seine 16 Bit.</translation>
    </message>
    <message>
        <source>A look-up table stays exact.</source>
        <translation>Eine Lookup-Tabelle bleibt exakt.</translation>
    </message>
    <message>
        <source>Palette art stays exact.</source>
        <translation>Palettengrafik bleibt exakt.</translation>
    </message>
    <message>
        <source>A small image stays exact.</source>
        <translation>Ein kleines Bild bleibt exakt.</translation>
    </message>
    <message>
        <source>None of the formats in &quot;formats&quot; can hold this image of %1×%2 pixels. Add &quot;rgba8&quot; or &quot;png&quot; to them, or set &quot;format&quot;.</source>
        <translation>Keines der Formate in &quot;formats&quot; kann dieses Bild von %1×%2 Pixeln aufnehmen. Ergänzen Sie dort &quot;rgba8&quot; oder &quot;png&quot;, oder setzen Sie &quot;format&quot;.</translation>
    </message>
    <message>
        <source>Block formats need sides that are multiples of %1, and it is %2×%3.</source>
        <translation>Blockformate brauchen Seiten, die Vielfache von %1 sind, und das Bild misst %2×%3.</translation>
    </message>
    <message>
        <source>Colour is not bled, which would make it larger than its source.</source>
        <translation>Die Farbe wird nicht ausgebreitet, da das Bild sonst größer als seine Quelle würde.</translation>
    </message>
    <message>
        <source>At the encoder&apos;s quality %1 it keeps %2 dB, and &quot;minQuality&quot; is %3.</source>
        <translation>Bei Encoder-Qualität %1 bleiben %2 dB erhalten, und &quot;minQuality&quot; ist %3.</translation>
    </message>
    <message>
        <source>It is exact, as no smaller file is good enough.</source>
        <translation>Es ist exakt, da keine kleinere Datei gut genug ist.</translation>
    </message>
    <message>
        <source>The source&apos;s own data is the smallest that is good enough.</source>
        <translation>Die Daten der Quelle selbst sind die kleinsten, die gut genug sind.</translation>
    </message>
    <message>
        <source>Image files</source>
        <translation>Bilddateien</translation>
    </message>
    <message>
        <source>Uncompressed</source>
        <translation>Unkomprimiert</translation>
    </message>
    <message>
        <source>Computers and consoles</source>
        <translation>Computer und Konsolen</translation>
    </message>
    <message>
        <source>The smallest that the device takes and that keeps the image&apos;s quality.</source>
        <translation>Das kleinste, das das Gerät annimmt und das die Bildqualität erhält.</translation>
    </message>
    <message>
        <source>Exact, and every engine reads it.</source>
        <translation>Exakt, und jede Engine liest es.</translation>
    </message>
    <message>
        <source>A small download that every browser reads.</source>
        <translation>Ein kleiner Download, den jeder Browser liest.</translation>
    </message>
    <message>
        <source>For photographs. It has no alpha.</source>
        <translation>Für Fotos. Ohne Alpha.</translation>
    </message>
    <message>
        <source>Exact, at 32 bits a pixel. For pixel art and look-up tables.</source>
        <translation>Exakt, mit 32 Bit pro Pixel. Für Pixel-Art und Lookup-Tabellen.</translation>
    </message>
    <message>
        <source>One channel of 16 bits. For heightmaps.</source>
        <translation>Ein Kanal mit 16 Bit. Für Heightmaps.</translation>
    </message>
    <message>
        <source>High dynamic range, at 64 bits a pixel. For skies and lighting.</source>
        <translation>Hoher Dynamikumfang, mit 64 Bit pro Pixel. Für Himmel und Beleuchtung.</translation>
    </message>
    <message>
        <source>Colour at 4 bits a pixel, with alpha that is on or off.</source>
        <translation>Farbe mit 4 Bit pro Pixel, mit Alpha, das an oder aus ist.</translation>
    </message>
    <message>
        <source>Colour and smooth alpha at 8 bits a pixel, for older hardware.</source>
        <translation>Farbe und weiches Alpha mit 8 Bit pro Pixel, für ältere Hardware.</translation>
    </message>
    <message>
        <source>One channel at 4 bits a pixel. For masks and roughness.</source>
        <translation>Ein Kanal mit 4 Bit pro Pixel. Für Masken und Rauheit.</translation>
    </message>
    <message>
        <source>Two channels at 8 bits a pixel. For normal maps.</source>
        <translation>Zwei Kanäle mit 8 Bit pro Pixel. Für Normal Maps.</translation>
    </message>
    <message>
        <source>The best colour and alpha at 8 bits a pixel.</source>
        <translation>Beste Farbe und bestes Alpha mit 8 Bit pro Pixel.</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>Smartphones und Tablets</translation>
    </message>
    <message>
        <source>%1 bits a pixel. Larger blocks are smaller, and blur more.</source>
        <translation>%1 Bit pro Pixel. Größere Blöcke brauchen weniger Platz und verwischen mehr.</translation>
    </message>
    <message>
        <source>Formats for auto</source>
        <translation>Formate für auto</translation>
    </message>
    <message>
        <source>Least quality</source>
        <translation>Mindestqualität</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Goes by the name and the pixels.</source>
        <translation>Richtet sich nach dem Namen und den Pixeln.</translation>
    </message>
    <message>
        <source>What the eye sees, filtered in linear light.</source>
        <translation>Was das Auge sieht, in linearem Licht gefiltert.</translation>
    </message>
    <message>
        <source>Directions, which keep their length in mipmaps.</source>
        <translation>Richtungen, die in Mipmaps ihre Länge behalten.</translation>
    </message>
    <message>
        <source>Numbers, such as roughness or a mask, filtered as they are.</source>
        <translation>Zahlen, etwa Rauheit oder eine Maske, unverändert gefiltert.</translation>
    </message>
    <message>
        <source>Mipmaps</source>
        <translation>Mipmaps</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>Längste Seite</translation>
    </message>
    <message>
        <source>Powers of two</source>
        <translation>Zweierpotenzen</translation>
    </message>
    <message>
        <source>At the edges</source>
        <translation>An den Rändern</translation>
    </message>
    <message>
        <source>Bottom row first</source>
        <translation>Unterste Zeile zuerst</translation>
    </message>
    <message>
        <source>Mark as sRGB</source>
        <translation>Als sRGB markieren</translation>
    </message>
    <message>
        <source>Premultiply alpha</source>
        <translation>Alpha vormultiplizieren</translation>
    </message>
    <message>
        <source>Bleed colour</source>
        <translation>Farbe ausbreiten</translation>
    </message>
    <message>
        <source>Alpha test</source>
        <translation>Alphatest</translation>
    </message>
    <message>
        <source>Zstandard</source>
        <translation>Zstandard</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A cube map is made from a panorama that is twice as wide as it is high, and this image is %1×%2. Export it as equirectangular, or set &quot;shape&quot; to &quot;flat&quot;.</source>
        <translation>Eine Cubemap entsteht aus einem Panorama, das doppelt so breit wie hoch ist, und dieses Bild misst %1×%2. Exportieren Sie es equirektangulär, oder setzen Sie &quot;shape&quot; auf &quot;flat&quot;.</translation>
    </message>
    <message>
        <source>A JPEG has no transparency, so this image loses its own. Set &quot;format&quot; to &quot;auto&quot;, &quot;webp&quot; or &quot;png&quot; for it.</source>
        <translation>Ein JPEG hat keine Transparenz, daher verliert dieses Bild seine. Setzen Sie &quot;format&quot; dafür auf &quot;auto&quot;, &quot;webp&quot; oder &quot;png&quot;.</translation>
    </message>
    <message>
        <source>Values above 1 are cut off, as this platform&apos;s &quot;formats&quot; lack &quot;rgba16f&quot;. Set &quot;format&quot; to that if the game can load it, or to another to accept the loss.</source>
        <translation>Werte über 1 werden abgeschnitten, da in &quot;formats&quot; dieser Plattform &quot;rgba16f&quot; fehlt. Setzen Sie &quot;format&quot; darauf, wenn das Spiel es laden kann, oder auf ein anderes, um den Verlust hinzunehmen.</translation>
    </message>
    <message>
        <source>It is the cheapest format that reaches %1 dB: it keeps %2 dB.</source>
        <translation>Es ist das sparsamste Format, das %1 dB erreicht: Es behält %2 dB.</translation>
    </message>
    <message>
        <source>No format in &quot;formats&quot; reaches %1 dB: the best keeps %2 dB.</source>
        <translation>Kein Format in &quot;formats&quot; erreicht %1 dB: Das beste behält %2 dB.</translation>
    </message>
    <message>
        <source>No cheaper format in &quot;formats&quot; suits it.</source>
        <translation>Kein sparsameres Format in &quot;formats&quot; eignet sich.</translation>
    </message>
    <message>
        <source>No block format reaches %1 dB.</source>
        <translation>Kein Blockformat erreicht %1 dB.</translation>
    </message>
    <message>
        <source>A cube map is made from a panorama.</source>
        <translation>Eine Cubemap entsteht aus einem Panorama.</translation>
    </message>
    <message>
        <source>Turns an image into a texture that the device takes, with mipmaps.</source>
        <translation>Macht aus einem Bild eine Textur, die das Gerät annimmt, mit Mipmaps.</translation>
    </message>
    <message>
        <source>How pixels are stored; auto takes the cheapest format that does not spoil them.</source>
        <translation>Wie Pixel gespeichert werden; auto nimmt das sparsamste Format, das sie nicht verdirbt.</translation>
    </message>
    <message>
        <source>The formats that the device takes, for auto to choose from.</source>
        <translation>Die Formate, die das Gerät annimmt und aus denen auto wählt.</translation>
    </message>
    <message>
        <source>The PSNR, in dB, below which auto moves to a better format, up to an exact one.</source>
        <translation>Das PSNR in dB, unter dem auto zu einem besseren Format wechselt, bis hin zu einem exakten.</translation>
    </message>
    <message>
        <source>The kind of file, for every format but png, webp and jpeg.</source>
        <translation>Die Art der Datei, für jedes Format außer png, webp und jpeg.</translation>
    </message>
    <message>
        <source>What the values mean; auto goes by the pixels and the end of the name, such as _n.</source>
        <translation>Was die Werte bedeuten; auto richtet sich nach den Pixeln und dem Ende des Namens, etwa _n.</translation>
    </message>
    <message>
        <source>What filters find beyond the edge: repeat for a tiling texture. Give two for across and down.</source>
        <translation>Was Filter jenseits des Randes finden: repeat für eine kachelnde Textur. Geben Sie zwei Werte für waagerecht und senkrecht an.</translation>
    </message>
    <message>
        <source>Stores the bottom row first.</source>
        <translation>Speichert die unterste Zeile zuerst.</translation>
    </message>
    <message>
        <source>Marks colour as sRGB. Turn it off for a loader that refuses such formats.</source>
        <translation>Markiert Farbe als sRGB. Schalten Sie es für einen Loader aus, der solche Formate ablehnt.</translation>
    </message>
    <message>
        <source>&quot;formats&quot; is empty. List at least one, such as &quot;rgba8&quot;.</source>
        <translation>&quot;formats&quot; ist leer. Geben Sie mindestens eines an, etwa &quot;rgba8&quot;.</translation>
    </message>
    <message>
        <source>&quot;wrap&quot; takes one value, or two: across and down.</source>
        <translation>&quot;wrap&quot; nimmt einen Wert oder zwei: waagerecht und senkrecht.</translation>
    </message>
    <message>
        <source>A DDS file cannot hold ASTC, which is what &quot;formats&quot; lists for this platform. Set &quot;container&quot; to &quot;dds&quot; only for the platforms that take BC formats.</source>
        <translation>Eine DDS-Datei kann kein ASTC enthalten, das &quot;formats&quot; aber für diese Plattform nennt. Setzen Sie &quot;container&quot; nur für die Plattformen auf &quot;dds&quot;, die BC-Formate annehmen.</translation>
    </message>
    <message>
        <source>A cube map cannot be a %1 file. Set &quot;format&quot; to &quot;auto&quot; for it.</source>
        <translation>Eine Cubemap kann keine %1-Datei sein. Setzen Sie &quot;format&quot; dafür auf &quot;auto&quot;.</translation>
    </message>
    <message>
        <source>This is not a project of LDtk&apos;s. To ship it as it is, send it to &quot;copy&quot; in pipeline.json.</source>
        <translation>Dies ist kein LDtk-Projekt. Um die Datei unverändert auszuliefern, weisen Sie sie in pipeline.json &quot;copy&quot; zu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level.</source>
        <translation>„%1“ ist kein Level.</translation>
    </message>
    <message>
        <source>With extruded tiles this image would be %1×%2 pixels, and the limit is %3×%3. Lower &quot;extrude&quot;, or split the tileset.</source>
        <translation>Mit extrudierten Tiles hätte dieses Bild %1×%2 Pixel, und die Grenze ist %3×%3. Verringern Sie &quot;extrude&quot;, oder teilen Sie das Tileset auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is part of Tiled, so this is a map of automapping rules. Give it the settings {&quot;resource&quot;: {&quot;ignore&quot;: true}}.</source>
        <translation>„%1“ gehört zu Tiled, also ist dies eine Karte mit Automapping-Regeln. Geben Sie ihr die Einstellungen {&quot;resource&quot;: {&quot;ignore&quot;: true}}.</translation>
    </message>
    <message>
        <source>The setting &quot;project&quot; names &quot;%1&quot;, which does not exist.</source>
        <translation>Die Einstellung &quot;project&quot; nennt „%1“, das nicht existiert.</translation>
    </message>
    <message>
        <source>This is not a map of Tiled&apos;s. To ship it as it is, send it to &quot;copy&quot; in pipeline.json.</source>
        <translation>Dies ist keine Tiled-Karte. Um die Datei unverändert auszuliefern, weisen Sie sie in pipeline.json &quot;copy&quot; zu.</translation>
    </message>
    <message>
        <source>This tileset gives its tiles no size. Save it again from Tiled.</source>
        <translation>Dieses Tileset gibt seinen Tiles keine Größe. Speichern Sie es erneut in Tiled.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now has %2 columns of tiles, and had %3 when this was saved, so maps show other tiles. Open them in Tiled, which offers to adjust them.</source>
        <translation>„%1“ hat jetzt %2 Spalten von Tiles und hatte %3, als dies gespeichert wurde, daher zeigen Karten andere Tiles. Öffnen Sie sie in Tiled, das anbietet, sie anzupassen.</translation>
    </message>
    <message>
        <source>A tileset has no valid &quot;firstgid&quot;. Save the map again from Tiled.</source>
        <translation>Ein Tileset hat keine gültige &quot;firstgid&quot;. Speichern Sie die Karte erneut in Tiled.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tileset.</source>
        <translation>„%1“ ist kein Tileset.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a template.</source>
        <translation>„%1“ ist keine Vorlage.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has the tile %2, which is in no tileset. Erase it, or mend the tileset.</source>
        <translation>Die Ebene „%1“ enthält das Tile %2, das in keinem Tileset ist. Löschen Sie es, oder korrigieren Sie das Tileset.</translation>
    </message>
    <message>
        <source>Turns a Tiled map or an LDtk project into self-contained JSON, with its images.</source>
        <translation>Macht aus einer Tiled-Karte oder einem LDtk-Projekt eigenständiges JSON, mit den zugehörigen Bildern.</translation>
    </message>
    <message>
        <source>How many times each tile&apos;s edge is repeated outwards, so that a scaled map has no seams.</source>
        <translation>Wie oft der Rand jedes Tiles nach außen wiederholt wird, damit eine skalierte Karte keine Nähte hat.</translation>
    </message>
    <message>
        <source>The .tiled-project that has the classes&apos; defaults; by default the nearest above the map.</source>
        <translation>Das .tiled-project mit den Vorgaben der Klassen; ohne Angabe das nächste oberhalb der Karte.</translation>
    </message>
    <message>
        <source>Tiled project</source>
        <translation>Tiled-Projekt</translation>
    </message>
    <message>
        <source>Further files that its results depend on: paths or patterns, from the project&apos;s folder.</source>
        <translation>Weitere Dateien, von denen die Ergebnisse abhängen: Pfade oder Muster, vom Ordner des Projekts aus.</translation>
    </message>
    <message>
        <source>The names of environment variables that it gets, and that its results depend on.</source>
        <translation>Die Namen der Umgebungsvariablen, die das Programm erhält und von denen seine Ergebnisse abhängen.</translation>
    </message>
    <message>
        <source>A platform</source>
        <translation>Eine Plattform</translation>
    </message>
    <message>
        <source>Its name, as file names use it.</source>
        <translation>Ihr Name, wie er in Dateinamen steht.</translation>
    </message>
    <message>
        <source>Its profiles, the later winning; by default one that suits its name.</source>
        <translation>Ihre Profile, wobei das spätere Vorrang hat; Vorgabe ist eines, das zu ihrem Namen passt.</translation>
    </message>
    <message>
        <source>Puts it into releases that do not name their platforms.</source>
        <translation>Nimmt sie in Releases auf, die ihre Plattformen nicht nennen.</translation>
    </message>
    <message>
        <source>Where players get each channel: a folder, or a path on an rclone remote.</source>
        <translation>Wo Spieler jeden Kanal erhalten: ein Ordner oder ein Pfad auf einem rclone-Remote.</translation>
    </message>
    <message>
        <source>This platform needs a name, such as {&quot;name&quot;: &quot;web&quot;, &quot;profile&quot;: &quot;pixi&quot;}.</source>
        <translation>Diese Plattform braucht einen Namen, etwa {&quot;name&quot;: &quot;web&quot;, &quot;profile&quot;: &quot;pixi&quot;}.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. Choose one of %2, or add %3.</source>
        <translation>Es gibt kein Profil „%1“. Wählen Sie eines von %2, oder fügen Sie %3 hinzu.</translation>
    </message>
    <message>
        <source>This project has published under several names: %1. Say which history goes on, as in &quot;name&quot;: &quot;%2&quot;.</source>
        <translation>Dieses Projekt hat unter mehreren Namen veröffentlicht: %1. Geben Sie an, welcher Verlauf fortgesetzt wird, wie in &quot;name&quot;: &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Expected destinations in braces, such as {&quot;live&quot;: &quot;cdn:game/live&quot;}.</source>
        <translation>Erwartet werden Ziele in geschweiften Klammern, etwa {&quot;live&quot;: &quot;cdn:game/live&quot;}.</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; has this destination too. Give each its own.</source>
        <translation>Auch der Kanal „%1“ hat dieses Ziel. Geben Sie jedem ein eigenes.</translation>
    </message>
    <message>
        <source>A destination is a folder, or a remote&apos;s name and a path, such as cdn:game/live. Set the remote up with &quot;rclone config&quot;, which keeps its address, options and keys.</source>
        <translation>Ein Ziel ist ein Ordner oder der Name eines Remotes mit einem Pfad, etwa cdn:game/live. Richten Sie das Remote mit &quot;rclone config&quot; ein, das seine Adresse, Optionen und Schlüssel verwahrt.</translation>
    </message>
    <message>
        <source>Ship it</source>
        <translation>Ausliefern</translation>
    </message>
    <message>
        <source>Leaves the file alone: it is not built, shipped, matched by a pattern or warned of.</source>
        <translation>Lässt die Datei in Ruhe: Sie wird nicht gebaut, nicht ausgeliefert, von keinem Muster erfasst und löst keine Warnung aus.</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>This, or a file that it uses, changed during the publish, so the release could mix old and new files. Publish again when the checkout or the saving has finished.</source>
        <translation>Dies oder eine davon verwendete Datei wurde während der Veröffentlichung geändert, daher könnte das Release alte und neue Dateien mischen. Veröffentlichen Sie erneut, wenn der Checkout oder das Speichern beendet ist.</translation>
    </message>
    <message>
        <source>This cannot be read, so a release could lack files or have old ones. Check its drive and its permissions.</source>
        <translation>Dies lässt sich nicht lesen, daher könnten in einem Release Dateien fehlen oder veraltet sein. Prüfen Sie das Laufwerk und die Berechtigungen.</translation>
    </message>
    <message>
        <source>A release would lack what this links to. Connect the drive that holds %1, or delete the link.</source>
        <translation>In einem Release würde fehlen, worauf dieser Link zeigt. Verbinden Sie das Laufwerk, auf dem %1 liegt, oder löschen Sie den Link.</translation>
    </message>
    <message>
        <source>A merge left conflict markers here. Resolve the conflict, or indent this line if it is meant to ship.</source>
        <translation>Ein Merge hat hier Konfliktmarkierungen hinterlassen. Lösen Sie den Konflikt, oder rücken Sie diese Zeile ein, wenn sie ausgeliefert werden soll.</translation>
    </message>
    <message>
        <source>Nothing has been published to the channel &quot;%1&quot;. Run &quot;kiln publish&quot; first.</source>
        <translation>Im Kanal „%1“ wurde noch nichts veröffentlicht. Führen Sie zuerst &quot;kiln publish&quot; aus.</translation>
    </message>
    <message>
        <source>Old files may be left at the destination until the next deploy.</source>
        <translation>Bis zum nächsten Hochladen können alte Dateien am Ziel zurückbleiben.</translation>
    </message>
    <message>
        <source>The destination has a version %1 that this copy lacks, so nothing was deployed.</source>
        <translation>Das Ziel hat eine Version %1, die dieser Kopie fehlt, daher wurde nichts hochgeladen.</translation>
    </message>
    <message>
        <source>Bring this copy up to it with &quot;kiln history&quot;, or publish again, and then deploy.</source>
        <translation>Bringen Sie diese Kopie mit &quot;kiln history&quot; auf diesen Stand, oder veröffentlichen Sie erneut, und laden Sie dann hoch.</translation>
    </message>
    <message>
        <source>Update your sources and publish again, which goes on from that version, and then deploy.</source>
        <translation>Aktualisieren Sie Ihre Quellen, veröffentlichen Sie erneut, was an jene Version anschließt, und laden Sie dann hoch.</translation>
    </message>
    <message>
        <source>Version %1 needs this file, which is missing or damaged here and at the destination.</source>
        <translation>Version %1 braucht diese Datei, die hier und am Ziel fehlt oder beschädigt ist.</translation>
    </message>
    <message>
        <source>Publish again to mend it.</source>
        <translation>Veröffentlichen Sie erneut, um das zu beheben.</translation>
    </message>
    <message>
        <source>Restore it, or prune that version.</source>
        <translation>Stellen Sie sie wieder her, oder räumen Sie jene Version auf.</translation>
    </message>
    <message>
        <source>Other deploys keep getting in this one&apos;s way. Try again when they have finished.</source>
        <translation>Andere Uploads kommen diesem immer wieder in die Quere. Versuchen Sie es erneut, wenn sie beendet sind.</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; has no destination. Give it a folder or a path on an rclone remote, as in &quot;destinations&quot;: {&quot;%1&quot;: &quot;cdn:game/%1&quot;}.</source>
        <translation>Der Kanal „%1“ hat kein Ziel. Geben Sie ihm einen Ordner oder einen Pfad auf einem rclone-Remote, wie in &quot;destinations&quot;: {&quot;%1&quot;: &quot;cdn:game/%1&quot;}.</translation>
    </message>
    <message>
        <source>The upload did not read back as it was sent.</source>
        <translation>Das Hochgeladene ließ sich nicht so zurücklesen, wie es gesendet wurde.</translation>
    </message>
    <message>
        <source>The manifest was not replaced. Check the remote&apos;s permissions.</source>
        <translation>Das Manifest wurde nicht ersetzt. Prüfen Sie die Berechtigungen des Remotes.</translation>
    </message>
    <message>
        <source>There is no such folder. Connect its drive, or make the folder.</source>
        <translation>Diesen Ordner gibt es nicht. Verbinden Sie sein Laufwerk, oder legen Sie den Ordner an.</translation>
    </message>
    <message>
        <source>The program &quot;rclone&quot; was not found. Install it, and set the remote up with &quot;rclone config&quot;.</source>
        <translation>Das Programm &quot;rclone&quot; wurde nicht gefunden. Installieren Sie es, und richten Sie das Remote mit &quot;rclone config&quot; ein.</translation>
    </message>
    <message>
        <source>rclone said &quot;%1&quot;. Check the network, and the remote in &quot;rclone config&quot;.</source>
        <translation>rclone meldete „%1“. Prüfen Sie das Netzwerk und das Remote in &quot;rclone config&quot;.</translation>
    </message>
    <message>
        <source>rclone&apos;s list of files cannot be read. Check its RCLONE_ variables.</source>
        <translation>Die Dateiliste von rclone lässt sich nicht lesen. Prüfen Sie seine RCLONE_-Variablen.</translation>
    </message>
    <message>
        <source>This list of exported files is damaged. Delete it, and the files that were exported.</source>
        <translation>Diese Liste exportierter Dateien ist beschädigt. Löschen Sie sie und die exportierten Dateien.</translation>
    </message>
    <message>
        <source>A newer Kiln exported to this folder. Update Kiln, or choose another folder.</source>
        <translation>Ein neueres Kiln hat in diesen Ordner exportiert. Aktualisieren Sie Kiln, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>An export did not write this file, so it will not replace it. Move it away, or choose another folder.</source>
        <translation>Diese Datei stammt nicht aus einem Export und wird daher nicht ersetzt. Verschieben Sie sie, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The export would mix with the sources of %1. Choose another folder.</source>
        <translation>Der Export würde sich mit den Quellen von %1 vermischen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>It holds a name of more than %1 characters.</source>
        <translation>Darin steht ein Name mit mehr als %1 Zeichen.</translation>
    </message>
    <message>
        <source>It holds the name &quot;%1&quot;, which leads out of the folder.</source>
        <translation>Darin steht der Name „%1“, der aus dem Ordner hinausführt.</translation>
    </message>
    <message>
        <source>A destination must differ from the channel&apos;s own folders.</source>
        <translation>Ein Ziel muss sich von den eigenen Ordnern des Kanals unterscheiden.</translation>
    </message>
    <message>
        <source>&quot;%1:…&quot; is not a folder on this machine. To upload a channel, set up a remote in rclone, name it under &quot;destinations&quot; in publish.json, and publish with --deploy.</source>
        <translation>„%1:…“ ist kein Ordner auf diesem Rechner. Um einen Kanal hochzuladen, richten Sie in rclone ein Remote ein, tragen Sie es unter &quot;destinations&quot; in publish.json ein, und veröffentlichen Sie mit --deploy.</translation>
    </message>
    <message>
        <source>The destination holds the game &quot;%1&quot;. If that is this project, give publish.json that &quot;name&quot;. If not, choose another destination.</source>
        <translation>Das Ziel enthält das Spiel „%1“. Wenn das dieses Projekt ist, tragen Sie es als &quot;name&quot; in publish.json ein. Wenn nicht, wählen Sie ein anderes Ziel.</translation>
    </message>
    <message>
        <source>The destination had version %1, and now has no manifest. Connect its drive, or restore it. To fill it anew from this copy, delete %2.</source>
        <translation>Das Ziel hatte Version %1 und hat jetzt kein Manifest. Verbinden Sie sein Laufwerk, oder stellen Sie es wieder her. Um es aus dieser Kopie neu zu füllen, löschen Sie %2.</translation>
    </message>
    <message>
        <source>The destination cannot be reached.</source>
        <translation>Das Ziel ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>If it is damaged, restore it from a backup.</source>
        <translation>Falls es beschädigt ist, stellen Sie es aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>A newer Kiln wrote this. Use that one.</source>
        <translation>Ein neueres Kiln hat dies geschrieben. Verwenden Sie jenes.</translation>
    </message>
    <message>
        <source>Others deployed to %1 first, so it lacks this copy&apos;s version %2.</source>
        <translation>Andere haben zuerst nach %1 hochgeladen, daher fehlt dort Version %2 dieser Kopie.</translation>
    </message>
    <message>
        <source>That will be kept in a channel of its own.</source>
        <translation>Sie wird in einem eigenen Kanal aufbewahrt.</translation>
    </message>
    <message>
        <source>That is now in the channel &quot;%1&quot;, from which it can be promoted.</source>
        <translation>Sie liegt jetzt im Kanal „%1“, aus dem sie sich übernehmen lässt.</translation>
    </message>
    <message>
        <source>Every platform has &quot;publish&quot;: false. Name one with --platform.</source>
        <translation>Jede Plattform hat &quot;publish&quot;: false. Geben Sie eine mit --platform an.</translation>
    </message>
    <message>
        <source>This folder is empty, but the last version had resources from it. Connect its drive, or check it out. To publish it empty, put a file named .keep in it.</source>
        <translation>Dieser Ordner ist leer, aber die letzte Version hatte Ressourcen daraus. Verbinden Sie sein Laufwerk, oder checken Sie ihn aus. Um ihn leer zu veröffentlichen, legen Sie eine Datei namens .keep hinein.</translation>
    </message>
    <message>
        <source>Add &quot;name&quot;: &quot;%1&quot; here, so that a copy in another folder publishes the same game. Kiln could not: %2</source>
        <translation>Tragen Sie hier &quot;name&quot;: &quot;%1&quot; ein, damit eine Kopie in einem anderen Ordner dasselbe Spiel veröffentlicht. Kiln konnte es nicht: %2</translation>
    </message>
    <message>
        <source>This starts a new history, since %1 has none.</source>
        <translation>Dies beginnt einen neuen Verlauf, da %1 keinen hat.</translation>
    </message>
    <message>
        <source>This starts a new history. If players have this channel already, do not copy it over theirs: give it a destination, and Kiln goes on from there.</source>
        <translation>Dies beginnt einen neuen Verlauf. Wenn Spieler diesen Kanal schon haben, kopieren Sie ihn nicht über ihren: Geben Sie ihm ein Ziel, dann macht Kiln dort weiter.</translation>
    </message>
    <message>
        <source>Updating %1…</source>
        <translation>%1 wird aktualisiert…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Uploading to %1, %2 of %3</source>
        <translation>Hochladen nach %1, %2 von %3</translation>
    </message>
    <message>
        <source>Downloading from %1, %2 of %3</source>
        <translation>Herunterladen von %1, %2 von %3</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>also in %1</source>
        <translation>auch in %1</translation>
    </message>
    <message>
        <source>Another resource holds each of these too. &quot;kiln sizes --stop-copies&quot; stops shipping them alone.</source>
        <translation>Jedes davon ist auch in einer anderen Ressource enthalten. Mit &quot;kiln sizes --stop-copies&quot; werden sie nicht mehr einzeln ausgeliefert.</translation>
    </message>
    <message>
        <source>Copies on %1, which &quot;kiln sizes --stop-copies&quot; stops shipping</source>
        <translation>Kopien auf %1, deren Auslieferung &quot;kiln sizes --stop-copies&quot; beendet</translation>
    </message>
    <message>
        <source>%1, also in %2</source>
        <translation>%1, auch in %2</translation>
    </message>
    <message>
        <source>This is not an override: it replaces no generic file.</source>
        <translation>Dies ist kein Override: Es ersetzt keine generische Datei.</translation>
    </message>
    <message>
        <source>Only a generic file can have an override.</source>
        <translation>Nur eine generische Datei kann einen Override haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a platform that can have files of its own.</source>
        <translation>„%1“ ist keine Plattform, die eigene Dateien haben kann.</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Mark %1 as Up to Date</source>
        <translation>%1 als aktuell markieren</translation>
    </message>
    <message>
        <source>Every project has the platform generic.</source>
        <translation>Jedes Projekt hat die Plattform generic.</translation>
    </message>
    <message>
        <source>This file has the tag &quot;%1&quot; already, and would become that platform&apos;s. Choose another name.</source>
        <translation>Diese Datei hat bereits das Tag „%1“ und würde dann zu jener Plattform gehören. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The project would be among its own sources. Choose a folder outside them.</source>
        <translation>Das Projekt läge in seinen eigenen Quellen. Wählen Sie einen Ordner außerhalb davon.</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose another folder.</source>
        <translation>%1 ist nicht leer. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A link cannot be made there: %1. Choose another folder, or move the files.</source>
        <translation>Dort lässt sich kein Link anlegen: %1. Wählen Sie einen anderen Ordner, oder verschieben Sie die Dateien.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer leads to %2, and no other spelling here does. Choose another name, or rename the file that it now leads to.</source>
        <translation>„%1“ führt nicht mehr zu %2, und auch keine andere Schreibweise tut das hier. Wählen Sie einen anderen Namen, oder benennen Sie die Datei um, zu der es jetzt führt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not match %2, which is then no longer read. Add &quot;%2&quot; to keep it.</source>
        <translation>„%1“ passt nicht zu %2, das dann nicht mehr gelesen wird. Fügen Sie „%2“ hinzu, um es zu behalten.</translation>
    </message>
    <message>
        <source>Kiln cannot write the new name in this file. Save it as UTF-8, or change the name by hand.</source>
        <translation>Kiln kann den neuen Namen nicht in diese Datei schreiben. Speichern Sie sie als UTF-8, oder ändern Sie den Namen von Hand.</translation>
    </message>
    <message>
        <source>Kiln finished an interrupted edit, but for these. Check them, and try again. %1</source>
        <translation>Kiln hat eine unterbrochene Änderung abgeschlossen, bis auf Folgendes. Prüfen Sie es, und versuchen Sie es erneut. %1</translation>
    </message>
    <message>
        <source>Cannot move it: %1.</source>
        <translation>Dies lässt sich nicht verschieben: %1.</translation>
    </message>
    <message>
        <source>Not everything in this folder can be moved.</source>
        <translation>Nicht alles in diesem Ordner lässt sich verschieben.</translation>
    </message>
    <message>
        <source>This is neither a file nor a folder, so it cannot move to another disk.</source>
        <translation>Dies ist weder eine Datei noch ein Ordner und lässt sich daher nicht auf ein anderes Laufwerk verschieben.</translation>
    </message>
    <message>
        <source>The sources have not been looked at yet.</source>
        <translation>Die Quellen wurden noch nicht geprüft.</translation>
    </message>
    <message>
        <source>This server does not go by the name %1. Use its numeric address, or add an origin with that name to allowedOrigins in serve.json.</source>
        <translation>Dieser Server hört nicht auf den Namen %1. Verwenden Sie seine numerische Adresse, oder tragen Sie einen Origin mit diesem Namen unter allowedOrigins in serve.json ein.</translation>
    </message>
    <message>
        <source>Pages from %1 may not use this server. Add that to allowedOrigins in serve.json.</source>
        <translation>Seiten von %1 dürfen diesen Server nicht verwenden. Tragen Sie dies unter allowedOrigins in serve.json ein.</translation>
    </message>
    <message>
        <source>This file exists already, and stays as it is. Name the profiles in it.</source>
        <translation>Diese Datei existiert bereits und bleibt, wie sie ist. Tragen Sie die Profile darin ein.</translation>
    </message>
    <message>
        <source>%1 is on a network drive, which tells nothing of what other machines write.</source>
        <translation>%1 liegt auf einem Netzlaufwerk, das nicht meldet, was andere Rechner schreiben.</translation>
    </message>
    <message>
        <source>It claims the same resource as %1.</source>
        <translation>Die Datei beansprucht dieselbe Ressource wie %1.</translation>
    </message>
    <message>
        <source>Working file</source>
        <translation>Arbeitsdatei</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Verwendung</translation>
    </message>
    <message>
        <source>In an %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>In a %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Used by an %1</source>
        <translation>Verwendet von %1</translation>
    </message>
    <message>
        <source>Used by a %1</source>
        <translation>Verwendet von %1</translation>
    </message>
    <message>
        <source>%L1 with warnings</source>
        <translation>%L1 mit Warnungen</translation>
    </message>
    <message>
        <source>This map is empty, or too large to draw.</source>
        <translation>Diese Karte ist leer oder zu groß zum Zeichnen.</translation>
    </message>
    <message>
        <source>This animation has no frames.</source>
        <translation>Diese Animation hat keine Frames.</translation>
    </message>
    <message>
        <source>The page, animation or level to show</source>
        <translation>Die angezeigte Seite, Animation oder das Level</translation>
    </message>
    <message>
        <source>Each by Itself</source>
        <translation>Jedes für sich</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>The clip to play</source>
        <translation>Der abzuspielende Clip</translation>
    </message>
    <message>
        <source>The level of detail to show</source>
        <translation>Die angezeigte Detailstufe</translation>
    </message>
    <message>
        <source>Time in the clip</source>
        <translation>Zeit im Clip</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Ruhepose</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>Eigene Einstellungen</translation>
    </message>
    <message>
        <source>Create Override for %1</source>
        <translation>Override für %1 erstellen</translation>
    </message>
    <message>
        <source>Create Override</source>
        <translation>Override erstellen</translation>
    </message>
    <message>
        <source>Show Side by Side</source>
        <translation>Nebeneinander anzeigen</translation>
    </message>
    <message>
        <source>Show Large</source>
        <translation>Groß anzeigen</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>%1 auf der GPU</translation>
    </message>
    <message>
        <source>Move %1 to the trash? Then %2 will get %3 again.</source>
        <translation>%1 in den Papierkorb verschieben? Für %2 gilt dann wieder %3.</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>In den &amp;Papierkorb</translation>
    </message>
    <message>
        <source>Updating to it downloads up to %1.</source>
        <translation>Ein Update darauf lädt bis zu %1 herunter.</translation>
    </message>
    <message>
        <source>A player downloads up to %1.</source>
        <translation>Ein Spieler lädt bis zu %1 herunter.</translation>
    </message>
    <message>
        <source>Upload to This Destination?</source>
        <translation>Zu diesem Ziel hochladen?</translation>
    </message>
    <message>
        <source>Upload to %1?

This project has not uploaded there from this window before. Anyone who can read that place gets its content. Kiln remembers a yes.</source>
        <translation>Nach %1 hochladen?

Dieses Projekt hat aus diesem Fenster noch nie dorthin hochgeladen. Wer diesen Ort lesen kann, erhält seine Inhalte. Kiln merkt sich ein Ja.</translation>
    </message>
    <message>
        <source>&amp;Upload</source>
        <translation>&amp;Hochladen</translation>
    </message>
    <message>
        <source>A part of Kiln cannot be loaded. Install Kiln again. %1</source>
        <translation>Ein Teil von Kiln lässt sich nicht laden. Installieren Sie Kiln erneut. %1</translation>
    </message>
    <message>
        <source>A batch file cannot be given a line break. Mend its arguments in pipeline.json.</source>
        <translation>Einer Batchdatei kann kein Zeilenumbruch übergeben werden. Korrigieren Sie ihre Argumente in pipeline.json.</translation>
    </message>
    <message>
        <source>cmd.exe would take the &quot;%1&quot; in this file&apos;s path for a part of the command. Rename it, or put the command into a .bat file.</source>
        <translation>cmd.exe würde das „%1“ im Pfad dieser Datei für einen Teil des Befehls halten. Benennen Sie sie um, oder schreiben Sie den Befehl in eine .bat-Datei.</translation>
    </message>
    <message>
        <source>crashed with the code 0x%1</source>
        <translation>ist mit dem Code 0x%1 abgestürzt</translation>
    </message>
    <message>
        <source>Windows cannot hold this name, so nobody there can check the project out. Rename it.</source>
        <translation>Windows erlaubt diesen Namen nicht, daher kann dort niemand das Projekt auschecken. Ändern Sie ihn.</translation>
    </message>
    <message>
        <source>it has %1, and on this system Kiln draws only plain shapes and gradients</source>
        <translation>sie enthält %1, und auf diesem System zeichnet Kiln nur einfache Formen und Verläufe</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>sie ist beschädigt</translation>
    </message>
    <message>
        <source>It holds the name &quot;%1&quot;, which Windows does not allow.</source>
        <translation>Es enthält den Namen „%1“, den Windows nicht erlaubt.</translation>
    </message>
    <message>
        <source>Type a name for the folder.</source>
        <translation>Geben Sie einen Namen für den Ordner ein.</translation>
    </message>
    <message>
        <source>Made the folder %1.</source>
        <translation>Der Ordner %1 wurde angelegt.</translation>
    </message>
    <message>
        <source>This is a whole package. Duplicate the files and folders in it instead.</source>
        <translation>Dies ist ein ganzes Paket. Duplizieren Sie stattdessen die Dateien und Ordner darin.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n item(s)</source>
        <translation>
            <numerusform>%n Element duplizieren</numerusform>
            <numerusform>%n Elemente duplizieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Made %1.</source>
        <translation>%1 wurde erstellt.</translation>
    </message>
    <message numerus="yes">
        <source>Made %n duplicate(s).</source>
        <translation>
            <numerusform>%n Duplikat wurde erstellt.</numerusform>
            <numerusform>%n Duplikate wurden erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a folder within a package.</source>
        <translation>Wählen Sie einen Ordner innerhalb eines Pakets.</translation>
    </message>
    <message>
        <source>The pipeline builds no .atlas files. Add them with Project &gt; Edit the Pipeline.</source>
        <translation>Die Pipeline baut keine .atlas-Dateien. Fügen Sie sie mit Projekt &gt; Pipeline bearbeiten hinzu.</translation>
    </message>
    <message>
        <source>There is no image in %1.</source>
        <translation>In %1 gibt es kein Bild.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that every system allows. Keep it short, and avoid : * ? &quot; &lt; &gt; |, a last dot, and names of devices such as aux.</source>
        <translation>„%1“ ist kein Name, den jedes System erlaubt. Halten Sie ihn kurz, und vermeiden Sie : * ? &quot; &lt; &gt; |, einen Punkt am Ende und Gerätenamen wie aux.</translation>
    </message>
    <message>
        <source>%1 and %2 would have the same name there. Rename one first.</source>
        <translation>%1 und %2 hätten dort denselben Namen. Benennen Sie zuerst eines um.</translation>
    </message>
    <message>
        <source>They are in that folder already.</source>
        <translation>Sie sind bereits in diesem Ordner.</translation>
    </message>
    <message>
        <source>Only its own editor reads this file. Its built result can be seen.</source>
        <translation>Nur ihr eigener Editor liest diese Datei. Ihr gebautes Ergebnis lässt sich ansehen.</translation>
    </message>
    <message>
        <source>%1 cannot be watched: %2.</source>
        <translation>%1 kann nicht überwacht werden: %2.</translation>
    </message>
    <message>
        <source>Look Around</source>
        <translation>Umsehen</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>A square is %1 m</source>
        <translation>Ein Quadrat misst %1 m</translation>
    </message>
    <message>
        <source>Grid and Dimensions</source>
        <translation>Raster und Maße</translation>
    </message>
    <message>
        <source>What the surfaces show</source>
        <translation>Was die Oberflächen zeigen</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>UVs</source>
        <translation>UVs</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normalen</translation>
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
    <message>
        <source>Nothing is live at %1.</source>
        <translation>Unter %1 ist nichts live.</translation>
    </message>
    <message>
        <source>Version %1 is live at %2.</source>
        <translation>Version %1 ist live unter %2.</translation>
    </message>
    <message>
        <source>This computer has changes that are not there yet.</source>
        <translation>Dieser Computer hat Änderungen, die noch nicht dort sind.</translation>
    </message>
    <message>
        <source>&amp;Upload</source>
        <translation>&amp;Hochladen</translation>
    </message>
    <message>
        <source>Gives players what this computer has.</source>
        <translation>Gibt den Spielern, was auf diesem Computer liegt.</translation>
    </message>
    <message>
        <source>%1 (live)</source>
        <translation>%1 (live)</translation>
    </message>
    <message>
        <source>%1 (not uploaded)</source>
        <translation>%1 (nicht hochgeladen)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The Rollback Was Not Uploaded</source>
        <translation>Der Rollback wurde nicht hochgeladen</translation>
    </message>
    <message>
        <source>Nothing Was Rolled Back</source>
        <translation>Nichts wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Version %1 has the packages of version %2 already.</source>
        <translation>Version %1 hat bereits die Pakete von Version %2.</translation>
    </message>
    <message>
        <source>Version %1 has the packages of version %2.</source>
        <translation>Version %1 hat die Pakete von Version %2.</translation>
    </message>
    <message>
        <source>Roll “%1” back to version %2?

Its packages become version %3.</source>
        <translation>„%1“ auf Version %2 zurücksetzen?

Ihre Pakete werden zu Version %3.</translation>
    </message>
    <message>
        <source>It goes live at %1.</source>
        <translation>Sie geht unter %1 live.</translation>
    </message>
    <message>
        <source>Roll Back</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Roll Back and Upload</source>
        <translation>&amp;Zurücksetzen und hochladen</translation>
    </message>
    <message>
        <source>&amp;Roll Back</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Nothing Was Uploaded</source>
        <translation>Nichts wurde hochgeladen</translation>
    </message>
    <message>
        <source>Uploaded %1.</source>
        <translation>%1 hochgeladen.</translation>
    </message>
</context>
<context>
    <name>kiln::WelcomePage</name>
    <message>
        <source>Your game&apos;s content, built for every platform.</source>
        <translation>Die Inhalte Ihres Spiels, gebaut für jede Plattform.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Remove from This List</source>
        <translation>Aus dieser Liste entfernen</translation>
    </message>
    <message>
        <source>Or drop a folder of art, or a project, anywhere in this window.</source>
        <translation>Oder ziehen Sie einen Ordner mit Assets oder ein Projekt irgendwo in dieses Fenster.</translation>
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
    <name>kiln::sizes::BudgetDialog</name>
    <message>
        <source>Set a Budget</source>
        <translation>Budget festlegen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Only on %1</source>
        <translation>&amp;Nur auf %1</translation>
    </message>
    <message>
        <source>A package that is over its budget is not published. Leave the size empty for no budget.</source>
        <translation>Ein Paket, das über seinem Budget liegt, wird nicht veröffentlicht. Lassen Sie die Größe leer, wenn kein Budget gelten soll.</translation>
    </message>
    <message>
        <source>%1, now %2</source>
        <translation>%1, derzeit %2</translation>
    </message>
    <message>
        <source>Such as 20 MB</source>
        <translation>Zum Beispiel 20 MB</translation>
    </message>
    <message>
        <source>&amp;Package</source>
        <translation>&amp;Paket</translation>
    </message>
    <message>
        <source>&amp;At most</source>
        <translation>&amp;Höchstens</translation>
    </message>
    <message>
        <source>Set the Budget of %1</source>
        <translation>Budget von %1 festlegen</translation>
    </message>
    <message>
        <source>The budget is saved in publish.json.</source>
        <translation>Das Budget ist in publish.json gespeichert.</translation>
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
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>An atlas, a model or a sheet holds each of these too. A game needs them alone only if it loads them by name.</source>
        <translation>Jedes davon ist auch in einem Atlas, einem Modell oder einem Sheet enthalten. Ein Spiel braucht sie nur dann einzeln, wenn es sie per Name lädt.</translation>
    </message>
    <message>
        <source>Set a &amp;Budget…</source>
        <translation>&amp;Budget festlegen…</translation>
    </message>
    <message>
        <source>No copies</source>
        <translation>Keine Kopien</translation>
    </message>
    <message>
        <source>No image ships both alone and inside another resource.</source>
        <translation>Kein Bild wird sowohl einzeln als auch in einer anderen Ressource ausgeliefert.</translation>
    </message>
    <message>
        <source>Keeps them out of the packages, on every platform where they are copies. Undo brings them back.</source>
        <translation>Hält sie aus den Paketen heraus, auf jeder Plattform, auf der sie Kopien sind. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>S&amp;top Shipping These, and Save %1</source>
        <translation>Diese &amp;nicht mehr ausliefern und %1 sparen</translation>
    </message>
    <message>
        <source>Stop Shipping Copies</source>
        <translation>Kopien nicht mehr ausliefern</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) will no longer ship alone.</source>
        <translation>
            <numerusform>%n Bild wird nicht mehr einzeln ausgeliefert.</numerusform>
            <numerusform>%n Bilder werden nicht mehr einzeln ausgeliefert.</numerusform>
        </translation>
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
