<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>graze::Text</name>
    <message>
        <source>shadows overlap by %1</source>
        <translation>投影重叠 %1</translation>
    </message>
    <message>
        <source>shadows are %1 apart</source>
        <translation>投影相距 %1</translation>
    </message>
    <message>
        <source>way out %1</source>
        <translation>推出 %1</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>间隙 %1</translation>
    </message>
</context>
</TS>
