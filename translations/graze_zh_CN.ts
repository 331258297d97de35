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
    <message>
        <source>pasted</source>
        <translation>粘贴的图片</translation>
    </message>
    <message>
        <source>Locate Images</source>
        <translation>定位图片</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n sprite(s)</source>
        <translation>
            <numerusform>粘贴 %n 个精灵</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Collider</source>
        <translation>移动碰撞体</translation>
    </message>
    <message>
        <source>Delete Vertex</source>
        <translation>删除顶点</translation>
    </message>
    <message>
        <source>Delete Collider</source>
        <translation>删除碰撞体</translation>
    </message>
    <message>
        <source>Insert Vertex</source>
        <translation>插入顶点</translation>
    </message>
    <message>
        <source>Circular Bound</source>
        <translation>圆形边界</translation>
    </message>
    <message>
        <source>Rectangular Bound</source>
        <translation>矩形边界</translation>
    </message>
    <message>
        <source>Copy from Previous Frame</source>
        <translation>从上一帧复制</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message numerus="yes">
        <source>Move %n sprite(s)</source>
        <translation>
            <numerusform>移动 %n 个精灵</numerusform>
        </translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>翻转 %1</translation>
    </message>
    <message numerus="yes">
        <source>Flip %n sprite(s)</source>
        <translation>
            <numerusform>翻转 %n 个精灵</numerusform>
        </translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n sprite(s)</source>
        <translation>
            <numerusform>创建 %n 个精灵的副本</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n sprite(s)</source>
        <translation>
            <numerusform>删除 %n 个精灵</numerusform>
        </translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Change Method</source>
        <translation>切换检测方法</translation>
    </message>
    <message>
        <source>A sprite needs a name.</source>
        <translation>精灵必须有名称。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被使用。</translation>
    </message>
    <message>
        <source>W, A, S, D: steer. 1 to 5: method. F5: play or pause. F6: one tick. Shift+F5: stop.</source>
        <translation>W、A、S、D：操控。1 至 5：切换方法。F5：播放或暂停。F6：单步。Shift+F5：停止。</translation>
    </message>
    <message>
        <source>Drag a collider or its handles. R, C, Shift+C, P: draw a new one. Esc: done.</source>
        <translation>拖动碰撞体或其控制点。R、C、Shift+C、P：绘制新的碰撞体。Esc：完成。</translation>
    </message>
    <message>
        <source>Drag a sprite across another. Double-click: edit its colliders. Wheel: zoom. Space+drag: pan.</source>
        <translation>把一个精灵拖到另一个上。双击：编辑碰撞体。滚轮：缩放。空格+拖动：平移。</translation>
    </message>
    <message>
        <source>Drag to resize. Shift: keep the aspect. Alt: from the center.</source>
        <translation>拖动以调整大小。Shift：保持比例。Alt：从中心缩放。</translation>
    </message>
    <message>
        <source>Drag to rotate. Shift: steps of 15°.</source>
        <translation>拖动以旋转。Shift：每次 15°。</translation>
    </message>
    <message>
        <source>Drag to set the velocity. Shift: one axis. Drop it on the center to stop.</source>
        <translation>拖动以设置速度。Shift：沿单轴。拖回中心即静止。</translation>
    </message>
    <message>
        <source>Drag to move the pivot, which the sprite turns and flips about.</source>
        <translation>拖动以移动轴心，精灵绕它旋转和翻转。</translation>
    </message>
    <message>
        <source>Drag to set the radius.</source>
        <translation>拖动以设置半径。</translation>
    </message>
    <message>
        <source>Drag to move this end.</source>
        <translation>拖动以移动这一端。</translation>
    </message>
    <message>
        <source>Drag to move the vertex. Click it and press Delete to remove it.</source>
        <translation>拖动以移动顶点。单击后按 Delete 可删除。</translation>
    </message>
    <message>
        <source>Drag to insert a vertex.</source>
        <translation>拖动以插入顶点。</translation>
    </message>
    <message>
        <source>first contact at t = %1</source>
        <translation>首次接触 t = %1</translation>
    </message>
    <message numerus="yes">
        <source>Last update: %n pair(s) tested in %1 ms</source>
        <translation>
            <numerusform>上次更新：检测了 %n 对，用时 %1 毫秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop an image here, or press R or C and drag to draw a shape.
Then drag one sprite across another.</source>
        <translation>把图片拖到这里，或按 R 或 C 后拖动来绘制形状。
然后把一个精灵拖到另一个上。</translation>
    </message>
    <message>
        <source>Only the hits that can be found in view are shown. %1</source>
        <translation>只显示视野内能找到的碰撞。%1</translation>
    </message>
    <message>
        <source>Drag to move the collider. Shift: one axis. Ctrl: fractions of a pixel.</source>
        <translation>拖动以移动碰撞体。Shift：沿单轴。Ctrl：不吸附到整像素。</translation>
    </message>
    <message>
        <source>Not changed: %1</source>
        <translation>未更改：%1</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>移动轴心</translation>
    </message>
    <message>
        <source>Reshape Collider</source>
        <translation>调整碰撞体形状</translation>
    </message>
    <message>
        <source>The polygon has no area.</source>
        <translation>多边形没有面积。</translation>
    </message>
    <message>
        <source>The outline crosses itself.</source>
        <translation>轮廓与自身相交。</translation>
    </message>
    <message>
        <source>Drag to draw, or click. Shift: square. Alt: from the center. Esc: cancel.</source>
        <translation>拖动或单击以绘制。Shift：宽高相等。Alt：从中心绘制。Esc：取消。</translation>
    </message>
    <message>
        <source>%1 Backspace takes back a point.</source>
        <translation>%1按退格键可撤回一个点。</translation>
    </message>
    <message>
        <source>Click each vertex. The first one again, or Enter: finish. Backspace: take one back.</source>
        <translation>依次单击各顶点。再次单击起点或按回车：完成。退格键：撤回一个点。</translation>
    </message>
    <message>
        <source>Stop playing (Shift+F5) to move sprites.</source>
        <translation>先停止播放（Shift+F5）才能移动精灵。</translation>
    </message>
    <message>
        <source>Drag to move. Shift: one axis. Ctrl: no snapping. Esc: cancel.</source>
        <translation>拖动以移动。Shift：沿单轴。Ctrl：不吸附。Esc：取消。</translation>
    </message>
    <message>
        <source>Drag to move. Shift: one axis. Ctrl: snap to the grid. Esc: cancel.</source>
        <translation>拖动以移动。Shift：沿单轴。Ctrl：吸附到网格。Esc：取消。</translation>
    </message>
    <message>
        <source>Drag to select. Shift: add to the selection.</source>
        <translation>拖动以框选。Shift：加选。</translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation>添加碰撞体</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>旋转 %1</translation>
    </message>
    <message numerus="yes">
        <source>Rotate %n sprite(s)</source>
        <translation>
            <numerusform>旋转 %n 个精灵</numerusform>
        </translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的大小</translation>
    </message>
    <message numerus="yes">
        <source>Resize %n sprite(s)</source>
        <translation>
            <numerusform>调整 %n 个精灵的大小</numerusform>
        </translation>
    </message>
</context>
</TS>
