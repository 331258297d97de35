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
</context>
</TS>
