<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Problem</name>
    <message>
        <source>More than %1 pairs of sprites could meet in one tick. Slow them down or spread them out.</source>
        <translation>一刻之内可能相遇的精灵超过了 %1 对。请降低它们的速度，或把它们分散开。</translation>
    </message>
</context>
</TS>
