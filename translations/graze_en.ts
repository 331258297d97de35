<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AuditReport</name>
    <message numerus="yes">
        <source>%n collider(s)</source>
        <translation>
            <numerusform>%n collider</numerusform>
            <numerusform>%n colliders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>%1: %n hit(s).</source>
        <translation>
            <numerusform>%1: %n hit.</numerusform>
            <numerusform>%1: %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pair(s) within the margin.</source>
        <translation>
            <numerusform>%n more pair within the margin.</numerusform>
            <numerusform>%n more pairs within the margin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rectangle(s)</source>
        <translation>
            <numerusform>%n rectangle</numerusform>
            <numerusform>%n rectangles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n circle(s)</source>
        <translation>
            <numerusform>%n circle</numerusform>
            <numerusform>%n circles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s)</source>
        <translation>
            <numerusform>%n capsule</numerusform>
            <numerusform>%n capsules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n polygon(s)</source>
        <translation>
            <numerusform>%n polygon</numerusform>
            <numerusform>%n polygons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: no collider for %n empty frame(s): %2</source>
        <translation>
            <numerusform>%1: no collider for %n empty frame: %2</numerusform>
            <numerusform>%1: no collider for %n empty frames: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sources hold %n asset(s) that the scene does not, such as “%1”. See --add-new.</source>
        <translation>
            <numerusform>The sources hold %n asset that the scene does not, “%1”. See --add-new.</numerusform>
            <numerusform>The sources hold %n assets that the scene does not, such as “%1”. See --add-new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fitted %n asset(s). The largest error is %1 px, in %2.</source>
        <translation>
            <numerusform>Fitted %n asset. The largest error is %1 px, in %2.</numerusform>
            <numerusform>Fitted %n assets. The largest error is %1 px, in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are up to date.</source>
        <translation>
            <numerusform>%n file is up to date.</numerusform>
            <numerusform>%n files are up to date.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) at a tolerance of %1 px.</source>
        <translation>
            <numerusform>%n finding at a tolerance of %1 px.</numerusform>
            <numerusform>%n findings at a tolerance of %1 px.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message numerus="yes">
        <source>Play %n tick(s) without a hit of %1</source>
        <translation>
            <numerusform>Play %n tick without a hit of %1</numerusform>
            <numerusform>Play %n ticks without a hit of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with at most %n vertices</source>
        <translation>
            <numerusform>%1, with %n vertex</numerusform>
            <numerusform>%1, with at most %n vertices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %1 px, with %n vertices</source>
        <translation>
            <numerusform>Now %1 px, with %n vertex</numerusform>
            <numerusform>Now %1 px, with %n vertices</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graze::Text</name>
    <message numerus="yes">
        <source>Paste %n sprite(s)</source>
        <translation>
            <numerusform>Paste %n sprite</numerusform>
            <numerusform>Paste %n sprites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n sprite(s)</source>
        <translation>
            <numerusform>Move %n sprite</numerusform>
            <numerusform>Move %n sprites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flip %n sprite(s)</source>
        <translation>
            <numerusform>Flip %n sprite</numerusform>
            <numerusform>Flip %n sprites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n sprite(s)</source>
        <translation>
            <numerusform>Duplicate %n sprite</numerusform>
            <numerusform>Duplicate %n sprites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n sprite(s)</source>
        <translation>
            <numerusform>Delete %n sprite</numerusform>
            <numerusform>Delete %n sprites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last update: %n pair(s) tested in %1 ms</source>
        <translation>
            <numerusform>Last update: %n pair tested in %1 ms</numerusform>
            <numerusform>Last update: %n pairs tested in %1 ms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rotate %n sprite(s)</source>
        <translation>
            <numerusform>Rotate %n sprite</numerusform>
            <numerusform>Rotate %n sprites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resize %n sprite(s)</source>
        <translation>
            <numerusform>Resize %n sprite</numerusform>
            <numerusform>Resize %n sprites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” stays, because %n sprite(s) use it.</source>
        <translation>
            <numerusform>“%1” stays, because a sprite uses it.</numerusform>
            <numerusform>“%1” stays, because %n sprites use it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not all hits can be listed. These are the first %n in view.</source>
        <translation>
            <numerusform>Not all hits can be listed. This is the one in view.</numerusform>
            <numerusform>Not all hits can be listed. These are the first %n in view.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No collider for %n empty frame(s).</source>
        <translation>
            <numerusform>No collider for %n empty frame.</numerusform>
            <numerusform>No collider for %n empty frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n sprite(s)</source>
        <translation>
            <numerusform>Add %n sprite</numerusform>
            <numerusform>Add %n sprites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) could not be added.</source>
        <translation>
            <numerusform>%n image could not be added.</numerusform>
            <numerusform>%n images could not be added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n image(s).</source>
        <translation>
            <numerusform>Found %n image.</numerusform>
            <numerusform>Found %n images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) use the asset “%1”. Its colliders change for all.</source>
        <translation>
            <numerusform>%n sprite use the asset “%1”. Its colliders change for all.</numerusform>
            <numerusform>%n sprites use the asset “%1”. Its colliders change for all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) selected. These are the values of “%1”; a change goes to all.</source>
        <translation>
            <numerusform>%n sprite selected. These are the values of “%1”; a change goes to all.</numerusform>
            <numerusform>%n sprites selected. These are the values of “%1”; a change goes to all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s) were updated from their sources.</source>
        <translation>
            <numerusform>%n asset was updated from its source.</numerusform>
            <numerusform>%n assets were updated from their sources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) are new.</source>
        <translation>
            <numerusform>%n frame is new.</numerusform>
            <numerusform>%n frames are new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) are gone.</source>
        <translation>
            <numerusform>%n frame is gone.</numerusform>
            <numerusform>%n frames are gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n animation(s) are gone.</source>
        <translation>
            <numerusform>%n animation is gone.</numerusform>
            <numerusform>%n animations are gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) need a look.</source>
        <translation>
            <numerusform>%n frame needs a look.</numerusform>
            <numerusform>%n frames need a look.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>File &gt; Add brings in %n more asset(s) from there.</source>
        <translation>
            <numerusform>File &gt; Add brings in %n more asset from there.</numerusform>
            <numerusform>File &gt; Add brings in %n more assets from there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved the shapes of %n tile(s) to %1.</source>
        <translation>
            <numerusform>Saved the shapes of %n tile to %1.</numerusform>
            <numerusform>Saved the shapes of %n tiles to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Linked %n asset(s) to “%1”.</source>
        <translation>
            <numerusform>Linked %n asset to “%1”.</numerusform>
            <numerusform>Linked %n assets to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n collider(s) on the layer “%1”, on every frame.</source>
        <translation>
            <numerusform>Replaced %n collider on the layer “%1”, on every frame.</numerusform>
            <numerusform>Replaced %n colliders on the layer “%1”, on every frame.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s)</source>
        <translation>
            <numerusform>%n tick</numerusform>
            <numerusform>%n ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s). Click one to edit it.</source>
        <translation>
            <numerusform>%n asset. Click it to edit it.</numerusform>
            <numerusform>%n assets. Click one to edit it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vertices</source>
        <translation>
            <numerusform>%n vertex</numerusform>
            <numerusform>%n vertices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n shape</numerusform>
            <numerusform>%n shapes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n convex pieces.</source>
        <translation>
            <numerusform>%n convex piece.</numerusform>
            <numerusform>%n convex pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n are too thin, and are ringed.</source>
        <translation>
            <numerusform>%1 %n is too thin, and is ringed.</numerusform>
            <numerusform>%1 %n are too thin, and are ringed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Polygon %1 of %2: “%3”, frame %4, in %n pieces</source>
        <translation>
            <numerusform>Polygon %1 of %2: “%3”, frame %4, in %n piece</numerusform>
            <numerusform>Polygon %1 of %2: “%3”, frame %4, in %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported again: %n files changed.</source>
        <translation>
            <numerusform>Exported again: %n file changed.</numerusform>
            <numerusform>Exported again: %n files changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mended %n finding(s).</source>
        <translation>
            <numerusform>Mended %n finding.</numerusform>
            <numerusform>Mended %n findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s). Double-click to select them.</source>
        <translation>
            <numerusform>%n sprite. Double-click to select it.</numerusform>
            <numerusform>%n sprites. Double-click to select them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used %n time(s) on the map.</source>
        <translation>
            <numerusform>Used %n time on the map.</numerusform>
            <numerusform>Used %n times on the map.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) without shapes now fill their cell.</source>
        <translation>
            <numerusform>%n tile without shapes now fills its cell.</numerusform>
            <numerusform>%n tiles without shapes now fill their cell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moving “%1” into line mends %n finding(s).</source>
        <translation>
            <numerusform>Moving “%1” into line mends %n finding.</numerusform>
            <numerusform>Moving “%1” into line mends %n findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Snapping the shape of “%1” mends %n finding(s).</source>
        <translation>
            <numerusform>Snapping the shape of “%1” mends %n finding.</numerusform>
            <numerusform>Snapping the shape of “%1” mends %n findings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy to %n Tile(s)</source>
        <translation>
            <numerusform>Copy to %n Tile</numerusform>
            <numerusform>Copy to %n Tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has no shapes, but fills %n cell(s).</source>
        <translation>
            <numerusform>It has no shapes, but fills %n cell.</numerusform>
            <numerusform>It has no shapes, but fills %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) now have the shapes of “%1”.</source>
        <translation>
            <numerusform>%n tile now has the shapes of “%1”.</numerusform>
            <numerusform>%n tiles now have the shapes of “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy Shapes to %n Tile(s)</source>
        <translation>
            <numerusform>Copy Shapes to %n Tile</numerusform>
            <numerusform>Copy Shapes to %n Tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With these %n sprite(s)</source>
        <translation>
            <numerusform>With this sprite</numerusform>
            <numerusform>With these %n sprites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>of a shape</comment>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) of %1 × %2 px, lasting %3 s. They show what the canvas has in view.</source>
        <translation>
            <numerusform>%n frame of %1 × %2 px, lasting %3 s. It shows what the canvas has in view.</numerusform>
            <numerusform>%n frames of %1 × %2 px, lasting %3 s. They show what the canvas has in view.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The folder has %n frame(s), starting with “%1”.</source>
        <translation>
            <numerusform>The folder has %n frame, “%1”.</numerusform>
            <numerusform>The folder has %n frames, starting with “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n frame(s), starting with “%1”.</source>
        <translation>
            <numerusform>Exported %n frame, “%1”.</numerusform>
            <numerusform>Exported %n frames, starting with “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) arranged anew</source>
        <translation>
            <numerusform>%n sprite arranged anew</numerusform>
            <numerusform>%n sprites arranged anew</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) packed.</source>
        <translation>
            <numerusform>%n lesson is packed.</numerusform>
            <numerusform>%n lessons are packed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mended %n finding(s). Ctrl+T saves the shapes to the tileset.</source>
        <translation>
            <numerusform>Mended %n finding. Ctrl+T saves the shapes to the tileset.</numerusform>
            <numerusform>Mended %n findings. Ctrl+T saves the shapes to the tileset.</numerusform>
        </translation>
    </message>
</context>
</TS>
