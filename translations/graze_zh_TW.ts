<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>graze::Text</name>
    <message>
        <source>shadows overlap by %1</source>
        <translation>投影重疊 %1</translation>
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
        <translation>間隙 %1</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>貼上的圖片</translation>
    </message>
    <message>
        <source>Locate Images</source>
        <translation>尋找圖片</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n sprite(s)</source>
        <translation>
            <numerusform>貼上 %n 個精靈</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Collider</source>
        <translation>移動碰撞體</translation>
    </message>
    <message>
        <source>Delete Vertex</source>
        <translation>刪除頂點</translation>
    </message>
    <message>
        <source>Delete Collider</source>
        <translation>刪除碰撞體</translation>
    </message>
    <message>
        <source>Insert Vertex</source>
        <translation>插入頂點</translation>
    </message>
    <message>
        <source>Circular Bound</source>
        <translation>圓形邊界</translation>
    </message>
    <message>
        <source>Rectangular Bound</source>
        <translation>矩形邊界</translation>
    </message>
    <message>
        <source>Copy from Previous Frame</source>
        <translation>從上一影格複製</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>變更%1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移動 %1</translation>
    </message>
    <message numerus="yes">
        <source>Move %n sprite(s)</source>
        <translation>
            <numerusform>移動 %n 個精靈</numerusform>
        </translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>膠囊體</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>多邊形</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>翻轉 %1</translation>
    </message>
    <message numerus="yes">
        <source>Flip %n sprite(s)</source>
        <translation>
            <numerusform>翻轉 %n 個精靈</numerusform>
        </translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>建立 %1 的複本</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n sprite(s)</source>
        <translation>
            <numerusform>建立 %n 個精靈的複本</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n sprite(s)</source>
        <translation>
            <numerusform>刪除 %n 個精靈</numerusform>
        </translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>調整順序</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重新命名 %1</translation>
    </message>
    <message>
        <source>Change Method</source>
        <translation>切換偵測方法</translation>
    </message>
    <message>
        <source>A sprite needs a name.</source>
        <translation>精靈必須有名稱。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名稱「%1」已被使用。</translation>
    </message>
</context>
</TS>
