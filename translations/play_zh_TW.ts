<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Problem</name>
    <message>
        <source>More than %1 pairs of sprites could meet in one tick. Slow them down or spread them out.</source>
        <translation>一刻之內可能相遇的精靈超過了 %1 對。請降低它們的速度，或把它們分散開。</translation>
    </message>
</context>
</TS>
