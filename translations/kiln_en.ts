<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>kiln::AtlasDialog</name>
    <message numerus="yes">
        <source>%1 will pack %n image(s), and any that are added to the folder later.</source>
        <translation>
            <numerusform>%1 will pack %n image, and any that are added to the folder later.</numerusform>
            <numerusform>%1 will pack %n images, and any that are added to the folder later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other files use %n of them, such as %1, which will also ship as before.</source>
        <translation>
            <numerusform>Other files use %n of them, %1, which will also ship as before.</numerusform>
            <numerusform>Other files use %n of them, such as %1, which will also ship as before.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::EditActions</name>
    <message numerus="yes">
        <source>Imported %n file(s) into %1.</source>
        <translation>
            <numerusform>Imported %n file into %1.</numerusform>
            <numerusform>Imported %n files into %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) were taken, and got a number.</source>
        <translation>
            <numerusform>%n name was taken, and got a number.</numerusform>
            <numerusform>%n names were taken, and got a number.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::InspectorPanel</name>
    <message numerus="yes">
        <source>A change rebuilds %n resource(s).</source>
        <translation>
            <numerusform>A change rebuilds %n resource.</numerusform>
            <numerusform>A change rebuilds %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is saved. %n resource(s) will be rebuilt.</source>
        <translation>
            <numerusform>%1 is saved. %n resource will be rebuilt.</numerusform>
            <numerusform>%1 is saved. %n resources will be rebuilt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::MoveDialog</name>
    <message numerus="yes">
        <source>%n item(s) will move.</source>
        <translation>
            <numerusform>%n item will move.</numerusform>
            <numerusform>%n items will move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) will be rewritten.</source>
        <translation>
            <numerusform>%n reference will be rewritten.</numerusform>
            <numerusform>%n references will be rewritten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) cannot be, and may need mending.</source>
        <translation>
            <numerusform>%n reference cannot be, and may need mending.</numerusform>
            <numerusform>%n references cannot be, and may need mending.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; becomes &quot;%2&quot;, %n times</source>
        <translation>
            <numerusform>&quot;%1&quot; becomes &quot;%2&quot;</numerusform>
            <numerusform>&quot;%1&quot; becomes &quot;%2&quot;, %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::PlatformDialog</name>
    <message numerus="yes">
        <source>%n settings file(s) will change.</source>
        <translation>
            <numerusform>%n settings file will change.</numerusform>
            <numerusform>%n settings files will change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be renamed.</source>
        <translation>
            <numerusform>%n file will be renamed.</numerusform>
            <numerusform>%n files will be renamed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will go to the trash.</source>
        <translation>
            <numerusform>%n file will go to the trash.</numerusform>
            <numerusform>%n files will go to the trash.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::ReferencesPanel</name>
    <message numerus="yes">
        <source>%n unused file(s)</source>
        <translation>
            <numerusform>%n unused file</numerusform>
            <numerusform>%n unused files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::RemovalDialog</name>
    <message numerus="yes">
        <source>%n file(s) that use this may break. You can undo this.</source>
        <translation>
            <numerusform>%n file that uses this may break. You can undo this.</numerusform>
            <numerusform>%n files that use this may break. You can undo this.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::ResourceModel</name>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::SettingsForm</name>
    <message numerus="yes">
        <source>%n exception(s)</source>
        <translation>
            <numerusform>%n exception</numerusform>
            <numerusform>%n exceptions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::Tr</name>
    <message numerus="yes">
        <source>Slurm job %1: %2 processed in %Ln task(s).</source>
        <translation>
            <numerusform>Slurm job %1: %2 processed in %Ln task.</numerusform>
            <numerusform>Slurm job %1: %2 processed in %Ln tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing in the project uses %n file(s). A game may still load any of them by name.</source>
        <translation>
            <numerusform>Nothing in the project uses %n file. A game may still load it by name.</numerusform>
            <numerusform>Nothing in the project uses %n files. A game may still load any of them by name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Submitted job %1, with %Ln task(s).</source>
        <translation>
            <numerusform>Submitted job %1, with %Ln task.</numerusform>
            <numerusform>Submitted job %1, with %Ln tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only a build can tell what %n source(s) use, such as %1. Build first to be sure.</source>
        <translation>
            <numerusform>Only a build can tell what %n source uses: %1. Build first to be sure.</numerusform>
            <numerusform>Only a build can tell what %n sources use, such as %1. Build first to be sure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here on, %n more string(s) have no translation in %1.</source>
        <translation>
            <numerusform>From here on, %n more string has no translation in %1.</numerusform>
            <numerusform>From here on, %n more strings have no translation in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entities</source>
        <translation>
            <numerusform>%Ln entity</numerusform>
            <numerusform>%Ln entities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln triangle</numerusform>
            <numerusform>%Ln triangles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The move renames %n sprite(s): %1. Use the new names in your game.</source>
        <translation>
            <numerusform>The move renames %n sprite: %1. Use the new name in your game.</numerusform>
            <numerusform>The move renames %n sprites: %1. Use the new names in your game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n item(s)</source>
        <translation>
            <numerusform>Duplicate %n item</numerusform>
            <numerusform>Duplicate %n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n duplicate(s).</source>
        <translation>
            <numerusform>Made %n duplicate.</numerusform>
            <numerusform>Made %n duplicates.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::sizes::SizesWindow</name>
    <message numerus="yes">
        <source>%n image(s) will no longer ship alone.</source>
        <translation>
            <numerusform>%n image will no longer ship alone.</numerusform>
            <numerusform>%n images will no longer ship alone.</numerusform>
        </translation>
    </message>
</context>
</TS>
