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
    <message>
        <source>W, A, S, D: steer. 1 to 5: method. F5: play or pause. F6: one tick. Shift+F5: stop.</source>
        <translation>W、A、S、D：操控。1 至 5：切換方法。F5：播放或暫停。F6：單步。Shift+F5：停止。</translation>
    </message>
    <message>
        <source>Drag a collider or its handles. R, C, Shift+C, P: draw a new one. Esc: done.</source>
        <translation>拖曳碰撞體或其控制點。R、C、Shift+C、P：繪製新的碰撞體。Esc：完成。</translation>
    </message>
    <message>
        <source>Drag a sprite across another. Double-click: edit its colliders. Wheel: zoom. Space+drag: pan.</source>
        <translation>把一個精靈拖到另一個上。按兩下：編輯碰撞體。滾輪：縮放。空白鍵+拖曳：平移。</translation>
    </message>
    <message>
        <source>Drag to resize. Shift: keep the aspect. Alt: from the center.</source>
        <translation>拖曳以調整大小。Shift：維持比例。Alt：從中心縮放。</translation>
    </message>
    <message>
        <source>Drag to rotate. Shift: steps of 15°.</source>
        <translation>拖曳以旋轉。Shift：每次 15°。</translation>
    </message>
    <message>
        <source>Drag to set the velocity. Shift: one axis. Drop it on the center to stop.</source>
        <translation>拖曳以設定速度。Shift：沿單軸。拖回中心即靜止。</translation>
    </message>
    <message>
        <source>Drag to move the pivot, which the sprite turns and flips about.</source>
        <translation>拖曳以移動軸心，精靈繞著它旋轉和翻轉。</translation>
    </message>
    <message>
        <source>Drag to set the radius.</source>
        <translation>拖曳以設定半徑。</translation>
    </message>
    <message>
        <source>Drag to move this end.</source>
        <translation>拖曳以移動這一端。</translation>
    </message>
    <message>
        <source>Drag to move the vertex. Click it and press Delete to remove it.</source>
        <translation>拖曳以移動頂點。按一下後再按 Delete 可刪除。</translation>
    </message>
    <message>
        <source>Drag to insert a vertex.</source>
        <translation>拖曳以插入頂點。</translation>
    </message>
    <message>
        <source>first contact at t = %1</source>
        <translation>首次接觸 t = %1</translation>
    </message>
    <message numerus="yes">
        <source>Last update: %n pair(s) tested in %1 ms</source>
        <translation>
            <numerusform>上次更新：偵測了 %n 對，耗時 %1 毫秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop an image here, or press R or C and drag to draw a shape.
Then drag one sprite across another.</source>
        <translation>把圖片拖到這裡，或按 R 或 C 後拖曳來繪製形狀。
然後把一個精靈拖到另一個上。</translation>
    </message>
    <message>
        <source>Only the hits that can be found in view are shown. %1</source>
        <translation>只顯示視野內找得到的碰撞。%1</translation>
    </message>
    <message>
        <source>Drag to move the collider. Shift: one axis. Ctrl: fractions of a pixel.</source>
        <translation>拖曳以移動碰撞體。Shift：沿單軸。Ctrl：不貼齊整數像素。</translation>
    </message>
    <message>
        <source>Not changed: %1</source>
        <translation>未變更：%1</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>移動軸心</translation>
    </message>
    <message>
        <source>Reshape Collider</source>
        <translation>調整碰撞體形狀</translation>
    </message>
    <message>
        <source>The polygon has no area.</source>
        <translation>多邊形沒有面積。</translation>
    </message>
    <message>
        <source>The outline crosses itself.</source>
        <translation>輪廓與自身相交。</translation>
    </message>
    <message>
        <source>Drag to draw, or click. Shift: square. Alt: from the center. Esc: cancel.</source>
        <translation>拖曳或按一下以繪製。Shift：寬高相等。Alt：從中心繪製。Esc：取消。</translation>
    </message>
    <message>
        <source>%1 Backspace takes back a point.</source>
        <translation>%1按退格鍵可收回一個點。</translation>
    </message>
    <message>
        <source>Click each vertex. The first one again, or Enter: finish. Backspace: take one back.</source>
        <translation>依序按下各頂點。再按一次起點或按 Enter：完成。退格鍵：收回一個點。</translation>
    </message>
    <message>
        <source>Stop playing (Shift+F5) to move sprites.</source>
        <translation>先停止播放（Shift+F5）才能移動精靈。</translation>
    </message>
    <message>
        <source>Drag to move. Shift: one axis. Ctrl: no snapping. Esc: cancel.</source>
        <translation>拖曳以移動。Shift：沿單軸。Ctrl：不貼齊。Esc：取消。</translation>
    </message>
    <message>
        <source>Drag to move. Shift: one axis. Ctrl: snap to the grid. Esc: cancel.</source>
        <translation>拖曳以移動。Shift：沿單軸。Ctrl：貼齊格線。Esc：取消。</translation>
    </message>
    <message>
        <source>Drag to select. Shift: add to the selection.</source>
        <translation>拖曳以框選。Shift：加入選取範圍。</translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation>新增碰撞體</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>旋轉 %1</translation>
    </message>
    <message numerus="yes">
        <source>Rotate %n sprite(s)</source>
        <translation>
            <numerusform>旋轉 %n 個精靈</numerusform>
        </translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>調整 %1 的大小</translation>
    </message>
    <message numerus="yes">
        <source>Resize %n sprite(s)</source>
        <translation>
            <numerusform>調整 %n 個精靈的大小</numerusform>
        </translation>
    </message>
</context>
</TS>
