<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
</context>
</TS>
