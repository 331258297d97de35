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
    <message>
        <source>Assets</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Drag an asset onto the canvas, or press Enter, to make a sprite of it.</source>
        <translation>把素材拖到画布上，或按回车，即可用它创建精灵。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Rename Asset</source>
        <translation>重命名素材</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message numerus="yes">
        <source>“%1” stays, because %n sprite(s) use it.</source>
        <translation>
            <numerusform>无法移除“%1”：有 %n 个精灵在使用它。</numerusform>
        </translation>
    </message>
    <message>
        <source>X in the frame</source>
        <translation>帧内的 X 坐标</translation>
    </message>
    <message>
        <source>Y in the frame</source>
        <translation>帧内的 Y 坐标</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>圆心</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Vertex number, or 0 for the whole polygon</source>
        <translation>顶点序号，0 表示整个多边形</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1 个</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>碰撞层</translation>
    </message>
    <message>
        <source>Collision layer</source>
        <translation>碰撞层</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>The frames on which it exists, such as 0-3, 7</source>
        <translation>它存在于哪些帧，例如 0-3, 7</translation>
    </message>
    <message>
        <source>Give frames from 0 to %1, such as 0-3, 7.</source>
        <translation>请输入 0 到 %1 之间的帧，例如 0-3, 7。</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Hits</source>
        <comment>a column: the other sprite</comment>
        <translation>碰撞对象</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>中心距</translation>
    </message>
    <message>
        <source>Overlap area</source>
        <translation>重叠面积</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>穿透深度</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>碰撞列表</translation>
    </message>
    <message>
        <source>Nothing hits. Drag one sprite onto another.</source>
        <translation>没有碰撞。把一个精灵拖到另一个上试试。</translation>
    </message>
    <message numerus="yes">
        <source>Not all hits can be listed. These are the first %n in view.</source>
        <translation>
            <numerusform>无法列出全部碰撞，这里是视野内的前 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to Worst False Hit</source>
        <translation>转到最严重的误判</translation>
    </message>
    <message>
        <source>Go to Worst Miss</source>
        <translation>转到最严重的漏判</translation>
    </message>
    <message>
        <source>Error Map</source>
        <translation>误差图</translation>
    </message>
    <message>
        <source>Each point is one position of the second sprite. Drag to move it there.</source>
        <translation>每个点代表第二个精灵的一个位置。拖动即可把它移到那里。</translation>
    </message>
    <message>
        <source>against the pixels of %1</source>
        <translation>与 %1 的像素对比</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Select a sprite, or two, to see how wrong their test is.</source>
        <translation>选择一个或两个精灵，查看检测的误差有多大。</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>刻</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>精灵对</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Pixels hit</source>
        <translation>像素是否碰撞</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No: a false hit</source>
        <translation>否：误判</translation>
    </message>
    <message>
        <source>Click an event to go to its tick.</source>
        <translation>单击事件可转到那一刻。</translation>
    </message>
    <message>
        <source>Play the scene (F5), and each hit is listed here.</source>
        <translation>播放场景（F5），每次碰撞都会列在这里。</translation>
    </message>
    <message>
        <source>The oldest %1 events are no longer kept.</source>
        <translation>最早的 %1 个事件已不再保留。</translation>
    </message>
    <message>
        <source>Export Events</source>
        <translation>导出事件</translation>
    </message>
    <message>
        <source>events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
    <message>
        <source>Tolerance (px)</source>
        <translation>容差（像素）</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>拟合碰撞体</translation>
    </message>
    <message>
        <source>Shape</source>
        <comment>the kind of collider to fit</comment>
        <translation>形状</translation>
    </message>
    <message>
        <source>Cheapest that fits</source>
        <translation>自动（开销最低）</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>逐帧拟合</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>所有帧合并</translation>
    </message>
    <message>
        <source>This frame only</source>
        <translation>仅当前帧</translation>
    </message>
    <message>
        <source>Cut into convex pieces</source>
        <translation>分割为凸多边形</translation>
    </message>
    <message>
        <source>Most vertices</source>
        <translation>顶点上限</translation>
    </message>
    <message>
        <source>Most vertices in a piece. Box2D takes 8.</source>
        <translation>每块的顶点数上限。Box2D 最多支持 8 个。</translation>
    </message>
    <message numerus="yes">
        <source>No collider for %n empty frame(s).</source>
        <translation>
            <numerusform>有 %n 帧是空的，没有碰撞体。</numerusform>
        </translation>
    </message>
    <message>
        <source>Colliders: %1
Vertices: %2
Largest error: %3 px</source>
        <translation>碰撞体：%1
顶点：%2
最大误差：%3 像素</translation>
    </message>
    <message>
        <source>Select a sprite with an image: a plain shape is its own collider.</source>
        <translation>请选择带图片的精灵：纯形状本身就是碰撞体。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Layer for new colliders</source>
        <translation>新碰撞体所在的碰撞层</translation>
    </message>
    <message>
        <source>Use “hurt” for hurtboxes and “hit” for hitboxes, or type any name.</source>
        <translation>受击框用“hurt”，攻击框用“hit”，也可以输入任意名称。</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>New colliders:</source>
        <translation>新碰撞体：</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message numerus="yes">
        <source>Shared by %n sprite(s)</source>
        <translation>
            <numerusform>%n 个精灵共用</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Click or drag to choose the frames on which this collider exists.</source>
        <translation>单击或拖动，选择此碰撞体存在于哪些帧。</translation>
    </message>
    <message>
        <source>Colliders by frame</source>
        <translation>各帧的碰撞体</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Reading images…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message numerus="yes">
        <source>Add %n sprite(s)</source>
        <translation>
            <numerusform>添加 %n 个精灵</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) could not be added.</source>
        <translation>
            <numerusform>有 %n 张图片无法添加。</numerusform>
        </translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>The image could not be read.</source>
        <translation>无法读取图片。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n image(s).</source>
        <translation>
            <numerusform>找到了 %n 张图片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Collision Layers</source>
        <translation>碰撞层</translation>
    </message>
    <message>
        <source>A check means that colliders of the two layers can hit. Only exact shapes look at layers. To make a layer, give its name to a collider.</source>
        <translation>勾选表示这两层的碰撞体可以相撞。只有“精确形状”会区分碰撞层。给碰撞体填一个新的层名即可创建碰撞层。</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>水平区域</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>边框</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>圆心距</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>精确形状</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>This scene has no note. Write one with Edit &gt; Scene Note.</source>
        <translation>此场景没有说明。可通过“编辑 &gt; 场景说明”来编写。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What to try, and what to notice</source>
        <translation>可以尝试什么，应该留意什么</translation>
    </message>
    <message>
        <source>Scene Note</source>
        <translation>场景说明</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Velocity in %1, pixels a tick</source>
        <translation>%1 方向的速度（像素/刻）</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Move in %1 while W, A, S or D is held, pixels a tick</source>
        <translation>按住 W、A、S、D 时在 %1 方向的移动量（像素/刻）</translation>
    </message>
    <message>
        <source>At walls</source>
        <translation>遇到边界</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿过</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Wall step</source>
        <translation>反弹位移</translation>
    </message>
    <message>
        <source>Step in %1 at each bounce off a wall</source>
        <translation>每次在边界反弹时 %1 方向的位移</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>碰撞时</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不响应</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Show the band it sweeps</source>
        <translation>显示扫过的区域</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Animate while playing</source>
        <translation>播放时运行动画</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>动画名</translation>
    </message>
    <message>
        <source>Named animation</source>
        <translation>已命名的动画</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Frame step</source>
        <translation>帧步长</translation>
    </message>
    <message>
        <source>Ticks a frame</source>
        <translation>每帧刻数</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>World size</source>
        <translation>世界大小</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>网格间距</translation>
    </message>
    <message>
        <source>Collision Layers…</source>
        <translation>碰撞层…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a heading</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Continuous detection</source>
        <translation>连续碰撞检测</translation>
    </message>
    <message>
        <source>Pause on a hit</source>
        <translation>碰撞后暂停</translation>
    </message>
    <message>
        <source>Ticks to pause when a hit begins</source>
        <translation>碰撞开始时暂停的刻数</translation>
    </message>
    <message>
        <source>End when gone</source>
        <translation>离场即结束</translation>
    </message>
    <message>
        <source>The run ends when the sprite of this name has left the world</source>
        <translation>这个名称的精灵离开世界后，播放结束</translation>
    </message>
    <message>
        <source>No sprite is named “%1”.</source>
        <translation>没有名为“%1”的精灵。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>检测方式</translation>
    </message>
    <message>
        <source>False hits</source>
        <translation>误判</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>漏判</translation>
    </message>
    <message>
        <source>Worst error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>For %1, the cheapest test within %2 px is: %3.</source>
        <translation>对于 %1，误差在 %2 像素以内且开销最低的是：%3。</translation>
    </message>
    <message>
        <source>Select a sprite, or two, to find the cheapest test that is good enough.</source>
        <translation>选择一个或两个精灵，找出够用且开销最低的检测方式。</translation>
    </message>
    <message>
        <source>Apply Recommendation</source>
        <translation>应用推荐</translation>
    </message>
    <message>
        <source>Now using: %1.</source>
        <translation>现在使用：%1。</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>帧宽</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>帧高</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>外边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>%1 across, %2 down. The image is %3 × %4.</source>
        <translation>%1 列，%2 行。图片大小为 %3 × %4。</translation>
    </message>
    <message>
        <source>It Is One Picture</source>
        <translation>这是单张图片</translation>
    </message>
    <message>
        <source>Sprite Sheet</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>Slice into Frames</source>
        <translation>切分为帧</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Slice into Frames…</source>
        <translation>切分为帧…</translation>
    </message>
    <message>
        <source>Opaque from</source>
        <translation>不透明阈值</translation>
    </message>
    <message>
        <source>Alpha threshold: the least alpha, of 255, that counts as solid</source>
        <translation>不透明阈值：不透明度（最大 255）达到此值的像素才算实心</translation>
    </message>
    <message>
        <source>Alpha threshold</source>
        <translation>不透明阈值</translation>
    </message>
    <message>
        <source>Color key</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Make one color transparent</source>
        <translation>把一种颜色视为透明</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) selected. A change here goes to all.</source>
        <translation>
            <numerusform>已选择 %n 个精灵。此处的更改会应用到全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>X of the top-left corner</source>
        <translation>左上角的 X 坐标</translation>
    </message>
    <message>
        <source>Y of the top-left corner</source>
        <translation>左上角的 Y 坐标</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Box</source>
        <comment>a button that gives a rectangular bound</comment>
        <translation>矩形</translation>
    </message>
    <message>
        <source>One rectangle that fills the frame</source>
        <translation>一个填满整帧的矩形</translation>
    </message>
    <message>
        <source>One circle as wide as the frame</source>
        <translation>一个与帧同宽的圆</translation>
    </message>
    <message>
        <source>Fit…</source>
        <translation>拟合…</translation>
    </message>
    <message>
        <source>Fit colliders to the art</source>
        <translation>让碰撞体贴合图像</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit the colliders on the canvas</source>
        <translation>在画布上编辑碰撞体</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) use the asset “%1”. Its colliders change for all.</source>
        <translation>
            <numerusform>有 %n 个精灵使用素材“%1”，修改碰撞体会影响全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Tick %1 · the end</source>
        <translation>第 %1 刻 · 已结束</translation>
    </message>
    <message>
        <source>Tick %1 · frozen by a hit</source>
        <translation>第 %1 刻 · 因碰撞暂停</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>第 %1 刻</translation>
    </message>
    <message>
        <source>decides</source>
        <translation>决定结果</translation>
    </message>
    <message>
        <source>Previous axis</source>
        <translation>上一条轴</translation>
    </message>
    <message>
        <source>Next axis</source>
        <translation>下一条轴</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>复制为代码</translation>
    </message>
    <message>
        <source>The test is on the clipboard as a C++ function.</source>
        <translation>已将此检测作为 C++ 函数复制到剪贴板。</translation>
    </message>
    <message>
        <source>This test as a C++ function for your own game. Under exact shapes, only for circles and upright rectangles.</source>
        <translation>把此检测写成 C++ 函数，用在你自己的游戏里。“精确形状”下仅支持圆形和未旋转的矩形。</translation>
    </message>
    <message>
        <source>There is no other sprite that this one could hit. Add one, or duplicate it with Ctrl+D.</source>
        <translation>没有其他精灵可与它碰撞。请再添加一个，或按 Ctrl+D 创建副本。</translation>
    </message>
    <message>
        <source>Select a sprite, or two, to see whether they hit and why.</source>
        <translation>选择一个或两个精灵，查看它们是否碰撞以及原因。</translation>
    </message>
    <message>
        <source>Axis %1 of %2</source>
        <translation>轴 %1 / %2</translation>
    </message>
    <message>
        <source>Axes: %1</source>
        <translation>共 %1 条轴</translation>
    </message>
    <message>
        <source>A new scene of moving shapes, to try how Graze keeps up. View &gt; Spatial Index shows the work it does.</source>
        <translation>新建一个满是运动形状的场景，试试 Graze 能否跟上。“视图 &gt; 空间索引”可显示它的工作量。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>成簇</translation>
    </message>
    <message>
        <source>One tall column</source>
        <translation>一条长竖列</translation>
    </message>
    <message>
        <source>Mixed sizes</source>
        <translation>大小混合</translation>
    </message>
    <message>
        <source>A pile: all overlap</source>
        <translation>堆叠：全部重叠</translation>
    </message>
    <message>
        <source>Crowd Scene</source>
        <translation>海量精灵场景</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which changed on disk.</source>
        <translation>“%1”在磁盘上有改动，已重新载入。</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>关闭此面板</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销“%1”(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做“%1”(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>原位粘贴</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Select Next</source>
        <translation>选择下一个</translation>
    </message>
    <message>
        <source>Select Previous</source>
        <translation>选择上一个</translation>
    </message>
    <message>
        <source>Scene Note…</source>
        <translation>场景说明…</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>置于顶层</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>置于底层</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Edit Colliders</source>
        <translation>编辑碰撞体</translation>
    </message>
    <message>
        <source>Fit Colliders…</source>
        <translation>拟合碰撞体…</translation>
    </message>
    <message>
        <source>Crowd Scene…</source>
        <translation>海量精灵场景…</translation>
    </message>
    <message>
        <source>The editor needs a display. For the commands that need none, see graze --help.</source>
        <translation>编辑器需要图形界面。无需图形界面的命令请见 graze --help。</translation>
    </message>
    <message>
        <source>A node for each sprite, with an Area2D for each layer. Save it inside your Godot project.</source>
        <translation>每个精灵一个节点，每个碰撞层一个 Area2D。请保存到你的 Godot 项目中。</translation>
    </message>
    <message>
        <source>The sprites as objects, and their colliders in the tileset.</source>
        <translation>精灵导出为对象，碰撞体写入图块集。</translation>
    </message>
    <message>
        <source>For any engine: each frame's colliders, measured from the pivot.</source>
        <translation>适用于任何引擎：每一帧的碰撞体，坐标相对于轴心。</translation>
    </message>
    <message>
        <source>The scene and its hits, as the canvas shows them.</source>
        <translation>场景及其碰撞，与画布上显示的一致。</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Godot 4 场景</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Godot 3 场景</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Tiled map in JSON</source>
        <translation>JSON 格式的 Tiled 地图</translation>
    </message>
    <message>
        <source>Tiled tileset</source>
        <translation>Tiled 图块集</translation>
    </message>
    <message>
        <source>The assets as tiles, with their colliders.</source>
        <translation>素材导出为图块，并带上碰撞体。</translation>
    </message>
    <message>
        <source>Colliders as JSON</source>
        <translation>碰撞体 JSON</translation>
    </message>
    <message>
        <source>Colliders as a C++ header</source>
        <translation>碰撞体 C++ 头文件</translation>
    </message>
    <message>
        <source>Contacts as a table</source>
        <translation>碰撞列表</translation>
    </message>
    <message>
        <source>A row for each hit, for a spreadsheet.</source>
        <translation>每个碰撞一行，可用电子表格打开。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>已导出“%1”。</translation>
    </message>
    <message>
        <source>“%1” was exported, but not all of it exactly.</source>
        <translation>已导出“%1”，但部分内容无法完全保留。</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>在画布上</translation>
    </message>
    <message>
        <source>Zoom at the cursor</source>
        <translation>以光标为中心缩放</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle drag, Space+drag, Ctrl+arrows</source>
        <translation>中键拖动、空格+拖动、Ctrl+方向键</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加选</translation>
    </message>
    <message>
        <source>Shift+click, Ctrl+click</source>
        <translation>Shift+单击、Ctrl+单击</translation>
    </message>
    <message>
        <source>Select what lies underneath</source>
        <translation>选择下层的对象</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+单击</translation>
    </message>
    <message>
        <source>Move on one axis</source>
        <translation>沿单轴移动</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+拖动</translation>
    </message>
    <message>
        <source>Invert snapping</source>
        <translation>临时开关吸附</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Nudge by a pixel, or a grid step</source>
        <translation>微移一个像素或一格</translation>
    </message>
    <message>
        <source>Arrows, Shift+arrows</source>
        <translation>方向键、Shift+方向键</translation>
    </message>
    <message>
        <source>Place the tool's shape</source>
        <translation>放置当前工具的形状</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Cancel the gesture</source>
        <translation>取消当前操作</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc 键</translation>
    </message>
    <message>
        <source>Steer while playing</source>
        <translation>播放时操控</translation>
    </message>
    <message>
        <source>W, A, S, D</source>
        <translation>W、A、S、D</translation>
    </message>
    <message>
        <source>About Graze</source>
        <translation>关于 Graze</translation>
    </message>
    <message>
        <source>Shows whether two sprites hit, why, how wrong each cheap test is, and which collider would be better.</source>
        <translation>显示两个精灵是否碰撞、为什么、各种简易检测的误差有多大，以及哪种碰撞体更合适。</translation>
    </message>
    <message>
        <source>Free software under the MIT license, built with Qt.</source>
        <translation>采用 MIT 许可证的自由软件，基于 Qt 构建。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>The restored work is open in place of “%1”.</source>
        <translation>已打开恢复的内容，未打开“%1”。</translation>
    </message>
    <message>
        <source>That holds no sprites, image or scene file.</source>
        <translation>其中没有精灵、图片或场景文件。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>没有缺失的图片。</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Add &amp;Image…</source>
        <translation>添加图片(&amp;I)…</translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Add Sprite S&amp;heet…</source>
        <translation>添加精灵表(&amp;H)…</translation>
    </message>
    <message>
        <source>Add Sprite Sheet</source>
        <translation>添加精灵表</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Images…</source>
        <translation>定位缺失的图片(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>检测方法(&amp;M)</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to 100%</source>
        <translation>缩放到 100%</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Fit Selection</source>
        <translation>显示所选</translation>
    </message>
    <message>
        <source>Grid and Snapping</source>
        <translation>网格与吸附</translation>
    </message>
    <message>
        <source>Explain on the Canvas</source>
        <translation>在画布上解释</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>Spatial Index</source>
        <translation>空间索引</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>重置面板</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One Tick</source>
        <translation>前进一刻</translation>
    </message>
    <message>
        <source>One Tick Back</source>
        <translation>后退一刻</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>课程…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>精灵(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Method:</source>
        <translation>方法：</translation>
    </message>
    <message>
        <source>Graze scenes</source>
        <translation>Graze 场景</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>No recovery copy could be written, so save soon. %1</source>
        <translation>无法写入恢复副本，请尽快保存。%1</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation>不保存的话，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Don't Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>“%1” was imported, but not all of it exactly.</source>
        <translation>已导入“%1”，但部分内容无法完全保留。</translation>
    </message>
    <message>
        <source>“%1” was opened with warnings.</source>
        <translation>已打开“%1”，但有警告。</translation>
    </message>
    <message>
        <source>Scenes, Tiled, Aseprite and atlases</source>
        <translation>场景、Tiled、Aseprite 和图集</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>其他程序更改了“%1”。</translation>
    </message>
    <message>
        <source>Saving replaces its version with yours. Save As keeps both.</source>
        <translation>保存会用你的版本替换它。“另存为”可以两者都保留。</translation>
    </message>
    <message>
        <source>Saving drops the comments in “%1”.</source>
        <translation>保存会丢掉“%1”中的注释。</translation>
    </message>
    <message>
        <source>Save As, with another name, leaves that file as it is.</source>
        <translation>用其他名称“另存为”，原文件就不会改变。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>场景未保存。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Restore the unsaved work on “%1”?</source>
        <translation>要恢复“%1”未保存的内容吗？</translation>
    </message>
    <message>
        <source>Graze ended without saving it. The copy is from %1.</source>
        <translation>Graze 退出时没有保存它。副本的时间是 %1。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>无法恢复这些内容。</translation>
    </message>
    <message>
        <source>“%1” is gone from the disk. Save to write it again.</source>
        <translation>“%1”已不在磁盘上。保存即可重新写入。</translation>
    </message>
    <message>
        <source>Reloading it drops the changes that you have not saved.</source>
        <translation>重新载入会丢掉你尚未保存的更改。</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的版本(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新载入(&amp;R)</translation>
    </message>
    <message>
        <source>The file changed on disk, but cannot be reloaded. %1</source>
        <translation>文件在磁盘上有改动，但无法重新载入。%1</translation>
    </message>
    <message>
        <source>List the hits</source>
        <translation>列出碰撞</translation>
    </message>
    <message>
        <source>Hits in view</source>
        <translation>视野内的碰撞</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n 处碰撞</numerusform>
        </translation>
    </message>
</context>
</TS>
