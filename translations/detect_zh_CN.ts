<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Problem</name>
    <message>
        <source>There are more than %1 contacts, which is the limit for one answer.</source>
        <translation>碰撞超过 %1 个，超出了一次结果的上限。</translation>
    </message>
    <message>
        <source>The bounds of %1 and %2 share %3 pixels. The limit for the pixel method is %4.</source>
        <translation>%1 与 %2 的共同范围有 %3 个像素，而像素方法的上限是 %4。</translation>
    </message>
</context>
</TS>
