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
    <message>
        <source>Assets</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Drag an asset onto the canvas, or press Enter, to make a sprite of it.</source>
        <translation>把素材拖到畫布上，或按 Enter，即可用它建立精靈。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重新命名…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Rename Asset</source>
        <translation>重新命名素材</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message numerus="yes">
        <source>“%1” stays, because %n sprite(s) use it.</source>
        <translation>
            <numerusform>無法移除「%1」：有 %n 個精靈正在使用它。</numerusform>
        </translation>
    </message>
    <message>
        <source>X in the frame</source>
        <translation>影格內的 X 座標</translation>
    </message>
    <message>
        <source>Y in the frame</source>
        <translation>影格內的 Y 座標</translation>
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
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>圓心</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>Vertex number, or 0 for the whole polygon</source>
        <translation>頂點編號，0 代表整個多邊形</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1 個</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞體</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>碰撞層</translation>
    </message>
    <message>
        <source>Collision layer</source>
        <translation>碰撞層</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>The frames on which it exists, such as 0-3, 7</source>
        <translation>它存在於哪些影格，例如 0-3, 7</translation>
    </message>
    <message>
        <source>Give frames from 0 to %1, such as 0-3, 7.</source>
        <translation>請輸入 0 到 %1 之間的影格，例如 0-3, 7。</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>軸心</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精靈</translation>
    </message>
    <message>
        <source>Hits</source>
        <comment>a column: the other sprite</comment>
        <translation>碰撞對象</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>中心距</translation>
    </message>
    <message>
        <source>Overlap area</source>
        <translation>重疊面積</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>穿透深度</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>碰撞清單</translation>
    </message>
    <message>
        <source>Nothing hits. Drag one sprite onto another.</source>
        <translation>沒有碰撞。把一個精靈拖到另一個上試試。</translation>
    </message>
    <message numerus="yes">
        <source>Not all hits can be listed. These are the first %n in view.</source>
        <translation>
            <numerusform>無法列出全部碰撞，這裡是視野內的前 %n 個。</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to Worst False Hit</source>
        <translation>前往最嚴重的誤判</translation>
    </message>
    <message>
        <source>Go to Worst Miss</source>
        <translation>前往最嚴重的漏判</translation>
    </message>
    <message>
        <source>Error Map</source>
        <translation>誤差圖</translation>
    </message>
    <message>
        <source>Each point is one position of the second sprite. Drag to move it there.</source>
        <translation>每個點代表第二個精靈的一個位置。拖曳即可把它移到那裡。</translation>
    </message>
    <message>
        <source>against the pixels of %1</source>
        <translation>與 %1 的像素比對</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>Select a sprite, or two, to see how wrong their test is.</source>
        <translation>選取一個或兩個精靈，查看偵測的誤差有多大。</translation>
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
        <translation>精靈對</translation>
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
        <translation>匯出 CSV…</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>結束</translation>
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
        <translation>否：誤判</translation>
    </message>
    <message>
        <source>Click an event to go to its tick.</source>
        <translation>按一下事件可前往那一刻。</translation>
    </message>
    <message>
        <source>Play the scene (F5), and each hit is listed here.</source>
        <translation>播放場景（F5），每次碰撞都會列在這裡。</translation>
    </message>
    <message>
        <source>The oldest %1 events are no longer kept.</source>
        <translation>最早的 %1 個事件已不再保留。</translation>
    </message>
    <message>
        <source>Export Events</source>
        <translation>匯出事件</translation>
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
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>匯出失敗。</translation>
    </message>
    <message>
        <source>Tolerance (px)</source>
        <translation>容許誤差（像素）</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>擬合碰撞體</translation>
    </message>
    <message>
        <source>Shape</source>
        <comment>the kind of collider to fit</comment>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Cheapest that fits</source>
        <translation>自動（成本最低）</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>膠囊體</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多邊形</translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation>逐一影格擬合</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>所有影格合併</translation>
    </message>
    <message>
        <source>This frame only</source>
        <translation>僅目前影格</translation>
    </message>
    <message>
        <source>Cut into convex pieces</source>
        <translation>分割成凸多邊形</translation>
    </message>
    <message>
        <source>Most vertices</source>
        <translation>頂點上限</translation>
    </message>
    <message>
        <source>Most vertices in a piece. Box2D takes 8.</source>
        <translation>每塊的頂點數上限。Box2D 最多支援 8 個。</translation>
    </message>
    <message numerus="yes">
        <source>No collider for %n empty frame(s).</source>
        <translation>
            <numerusform>有 %n 個影格是空的，沒有碰撞體。</numerusform>
        </translation>
    </message>
    <message>
        <source>Colliders: %1
Vertices: %2
Largest error: %3 px</source>
        <translation>碰撞體：%1
頂點：%2
最大誤差：%3 像素</translation>
    </message>
    <message>
        <source>Select a sprite with an image: a plain shape is its own collider.</source>
        <translation>請選取有圖片的精靈：純形狀本身就是碰撞體。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」不是數字。</translation>
    </message>
    <message>
        <source>Layer for new colliders</source>
        <translation>新碰撞體所在的碰撞層</translation>
    </message>
    <message>
        <source>Use “hurt” for hurtboxes and “hit” for hitboxes, or type any name.</source>
        <translation>受擊框用「hurt」，攻擊框用「hit」，也可以輸入任何名稱。</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>洋蔥皮</translation>
    </message>
    <message>
        <source>New colliders:</source>
        <translation>新碰撞體：</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message numerus="yes">
        <source>Shared by %n sprite(s)</source>
        <translation>
            <numerusform>%n 個精靈共用</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Click or drag to choose the frames on which this collider exists.</source>
        <translation>按一下或拖曳，選擇此碰撞體存在於哪些影格。</translation>
    </message>
    <message>
        <source>Colliders by frame</source>
        <translation>各影格的碰撞體</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Reading images…</source>
        <translation>正在讀取圖片…</translation>
    </message>
    <message numerus="yes">
        <source>Add %n sprite(s)</source>
        <translation>
            <numerusform>新增 %n 個精靈</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) could not be added.</source>
        <translation>
            <numerusform>有 %n 張圖片無法加入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>%1 在哪裡？</translation>
    </message>
    <message>
        <source>The image could not be read.</source>
        <translation>無法讀取圖片。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n image(s).</source>
        <translation>
            <numerusform>找到了 %n 張圖片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Collision Layers</source>
        <translation>碰撞層</translation>
    </message>
    <message>
        <source>A check means that colliders of the two layers can hit. Only exact shapes look at layers. To make a layer, give its name to a collider.</source>
        <translation>勾選代表這兩層的碰撞體可以相撞。只有「精確形狀」會區分碰撞層。替碰撞體填入新的層名即可建立碰撞層。</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>水平區域</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>邊框</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>圓心距</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>精確形狀</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>This scene has no note. Write one with Edit &gt; Scene Note.</source>
        <translation>此場景沒有說明。可透過「編輯 &gt; 場景說明」來撰寫。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>What to try, and what to notice</source>
        <translation>可以嘗試什麼，應該留意什麼</translation>
    </message>
    <message>
        <source>Scene Note</source>
        <translation>場景說明</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>運動</translation>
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
        <translation>按住 W、A、S、D 時在 %1 方向的移動量（像素/刻）</translation>
    </message>
    <message>
        <source>At walls</source>
        <translation>遇到邊界</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿過</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反彈</translation>
    </message>
    <message>
        <source>Wall step</source>
        <translation>反彈位移</translation>
    </message>
    <message>
        <source>Step in %1 at each bounce off a wall</source>
        <translation>每次在邊界反彈時 %1 方向的位移</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>碰撞時</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不回應</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Show the band it sweeps</source>
        <translation>顯示掃過的區域</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>Animate while playing</source>
        <translation>播放時執行動畫</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>動畫名稱</translation>
    </message>
    <message>
        <source>Named animation</source>
        <translation>已命名的動畫</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始影格</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>結束影格</translation>
    </message>
    <message>
        <source>Frame step</source>
        <translation>影格步幅</translation>
    </message>
    <message>
        <source>Ticks a frame</source>
        <translation>每影格刻數</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>World size</source>
        <translation>世界大小</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>格線間距</translation>
    </message>
    <message>
        <source>Collision Layers…</source>
        <translation>碰撞層…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a heading</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Continuous detection</source>
        <translation>連續碰撞偵測</translation>
    </message>
    <message>
        <source>Pause on a hit</source>
        <translation>碰撞後暫停</translation>
    </message>
    <message>
        <source>Ticks to pause when a hit begins</source>
        <translation>碰撞開始時暫停的刻數</translation>
    </message>
    <message>
        <source>End when gone</source>
        <translation>離場即結束</translation>
    </message>
    <message>
        <source>The run ends when the sprite of this name has left the world</source>
        <translation>這個名稱的精靈離開世界後，播放結束</translation>
    </message>
    <message>
        <source>No sprite is named “%1”.</source>
        <translation>沒有名為「%1」的精靈。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>偵測方式</translation>
    </message>
    <message>
        <source>False hits</source>
        <translation>誤判</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>漏判</translation>
    </message>
    <message>
        <source>Worst error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Recommend</source>
        <translation>推薦</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>For %1, the cheapest test within %2 px is: %3.</source>
        <translation>對於 %1，誤差在 %2 像素以內且成本最低的是：%3。</translation>
    </message>
    <message>
        <source>Select a sprite, or two, to find the cheapest test that is good enough.</source>
        <translation>選取一個或兩個精靈，找出夠用且成本最低的偵測方式。</translation>
    </message>
    <message>
        <source>Apply Recommendation</source>
        <translation>套用推薦</translation>
    </message>
    <message>
        <source>Now using: %1.</source>
        <translation>現在使用：%1。</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>影格寬度</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>影格高度</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>外邊距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>%1 across, %2 down. The image is %3 × %4.</source>
        <translation>橫向 %1 格，縱向 %2 格。圖片大小為 %3 × %4。</translation>
    </message>
    <message>
        <source>It Is One Picture</source>
        <translation>這是單張圖片</translation>
    </message>
    <message>
        <source>Sprite Sheet</source>
        <translation>精靈表</translation>
    </message>
    <message>
        <source>Slice into Frames</source>
        <translation>切分成影格</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>無法讀取 %1。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>尋找…</translation>
    </message>
    <message>
        <source>Slice into Frames…</source>
        <translation>切分成影格…</translation>
    </message>
    <message>
        <source>Opaque from</source>
        <translation>不透明閾值</translation>
    </message>
    <message>
        <source>Alpha threshold: the least alpha, of 255, that counts as solid</source>
        <translation>不透明閾值：不透明度（最大 255）達到此值的像素才算實心</translation>
    </message>
    <message>
        <source>Alpha threshold</source>
        <translation>不透明閾值</translation>
    </message>
    <message>
        <source>Color key</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Make one color transparent</source>
        <translation>把一種顏色視為透明</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) selected. A change here goes to all.</source>
        <translation>
            <numerusform>已選取 %n 個精靈。此處的變更會套用到全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>X of the top-left corner</source>
        <translation>左上角的 X 座標</translation>
    </message>
    <message>
        <source>Y of the top-left corner</source>
        <translation>左上角的 Y 座標</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻轉</translation>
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
        <translation>外觀</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可見</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>碰撞體</translation>
    </message>
    <message>
        <source>Box</source>
        <comment>a button that gives a rectangular bound</comment>
        <translation>矩形</translation>
    </message>
    <message>
        <source>One rectangle that fills the frame</source>
        <translation>一個填滿整個影格的矩形</translation>
    </message>
    <message>
        <source>One circle as wide as the frame</source>
        <translation>一個與影格同寬的圓</translation>
    </message>
    <message>
        <source>Fit…</source>
        <translation>擬合…</translation>
    </message>
    <message>
        <source>Fit colliders to the art</source>
        <translation>讓碰撞體貼合圖像</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Edit the colliders on the canvas</source>
        <translation>在畫布上編輯碰撞體</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) use the asset “%1”. Its colliders change for all.</source>
        <translation>
            <numerusform>有 %n 個精靈使用素材「%1」，修改碰撞體會影響全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精靈</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Tick %1 · the end</source>
        <translation>第 %1 刻 · 已結束</translation>
    </message>
    <message>
        <source>Tick %1 · frozen by a hit</source>
        <translation>第 %1 刻 · 因碰撞暫停</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>第 %1 刻</translation>
    </message>
    <message>
        <source>decides</source>
        <translation>決定結果</translation>
    </message>
    <message>
        <source>Previous axis</source>
        <translation>上一條軸</translation>
    </message>
    <message>
        <source>Next axis</source>
        <translation>下一條軸</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>複製為程式碼</translation>
    </message>
    <message>
        <source>The test is on the clipboard as a C++ function.</source>
        <translation>已將此偵測以 C++ 函式複製到剪貼簿。</translation>
    </message>
    <message>
        <source>This test as a C++ function for your own game. Under exact shapes, only for circles and upright rectangles.</source>
        <translation>把此偵測寫成 C++ 函式，用在你自己的遊戲裡。「精確形狀」下僅支援圓形和未旋轉的矩形。</translation>
    </message>
    <message>
        <source>There is no other sprite that this one could hit. Add one, or duplicate it with Ctrl+D.</source>
        <translation>沒有其他精靈可與它碰撞。請再新增一個，或按 Ctrl+D 建立複本。</translation>
    </message>
    <message>
        <source>Select a sprite, or two, to see whether they hit and why.</source>
        <translation>選取一個或兩個精靈，查看它們是否碰撞以及原因。</translation>
    </message>
    <message>
        <source>Axis %1 of %2</source>
        <translation>軸 %1 / %2</translation>
    </message>
    <message>
        <source>Axes: %1</source>
        <translation>共 %1 條軸</translation>
    </message>
    <message>
        <source>A new scene of moving shapes, to try how Graze keeps up. View &gt; Spatial Index shows the work it does.</source>
        <translation>新增一個滿是移動形狀的場景，試試 Graze 能否跟上。「檢視 &gt; 空間索引」可顯示它的工作量。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均勻</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>成群</translation>
    </message>
    <message>
        <source>One tall column</source>
        <translation>一條長直行</translation>
    </message>
    <message>
        <source>Mixed sizes</source>
        <translation>大小混合</translation>
    </message>
    <message>
        <source>A pile: all overlap</source>
        <translation>堆疊：全部重疊</translation>
    </message>
    <message>
        <source>Crowd Scene</source>
        <translation>大量精靈場景</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which changed on disk.</source>
        <translation>「%1」在磁碟上有變更，已重新載入。</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>關閉此面板</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>復原「%1」(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做「%1」(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>原位貼上</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>建立複本(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>取消選取</translation>
    </message>
    <message>
        <source>Select Next</source>
        <translation>選取下一個</translation>
    </message>
    <message>
        <source>Select Previous</source>
        <translation>選取上一個</translation>
    </message>
    <message>
        <source>Scene Note…</source>
        <translation>場景說明…</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻轉</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻轉</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋轉</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋轉</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上移一層</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下移一層</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>移到最上層</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>移到最下層</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一影格</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一影格</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>Edit Colliders</source>
        <translation>編輯碰撞體</translation>
    </message>
    <message>
        <source>Fit Colliders…</source>
        <translation>擬合碰撞體…</translation>
    </message>
    <message>
        <source>Crowd Scene…</source>
        <translation>大量精靈場景…</translation>
    </message>
    <message>
        <source>The editor needs a display. For the commands that need none, see graze --help.</source>
        <translation>編輯器需要圖形介面。不需圖形介面的指令請見 graze --help。</translation>
    </message>
    <message>
        <source>A node for each sprite, with an Area2D for each layer. Save it inside your Godot project.</source>
        <translation>每個精靈一個節點，每個碰撞層一個 Area2D。請儲存到你的 Godot 專案中。</translation>
    </message>
    <message>
        <source>The sprites as objects, and their colliders in the tileset.</source>
        <translation>精靈匯出為物件，碰撞體寫入圖塊集。</translation>
    </message>
    <message>
        <source>For any engine: each frame's colliders, measured from the pivot.</source>
        <translation>適用於任何引擎：每個影格的碰撞體，座標相對於軸心。</translation>
    </message>
    <message>
        <source>The scene and its hits, as the canvas shows them.</source>
        <translation>場景及其碰撞，與畫布上顯示的一致。</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Godot 4 場景</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Godot 3 場景</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地圖</translation>
    </message>
    <message>
        <source>Tiled map in JSON</source>
        <translation>JSON 格式的 Tiled 地圖</translation>
    </message>
    <message>
        <source>Tiled tileset</source>
        <translation>Tiled 圖塊集</translation>
    </message>
    <message>
        <source>The assets as tiles, with their colliders.</source>
        <translation>素材匯出為圖塊，並附上碰撞體。</translation>
    </message>
    <message>
        <source>Colliders as JSON</source>
        <translation>碰撞體 JSON</translation>
    </message>
    <message>
        <source>Colliders as a C++ header</source>
        <translation>碰撞體 C++ 標頭檔</translation>
    </message>
    <message>
        <source>Contacts as a table</source>
        <translation>碰撞清單</translation>
    </message>
    <message>
        <source>A row for each hit, for a spreadsheet.</source>
        <translation>每個碰撞一列，可用試算表開啟。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 圖片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 圖片</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>已匯出「%1」。</translation>
    </message>
    <message>
        <source>“%1” was exported, but not all of it exactly.</source>
        <translation>已匯出「%1」，但部分內容無法完整保留。</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>在畫布上</translation>
    </message>
    <message>
        <source>Zoom at the cursor</source>
        <translation>以游標為中心縮放</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>滾輪、雙指縮放</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle drag, Space+drag, Ctrl+arrows</source>
        <translation>中鍵拖曳、空白鍵+拖曳、Ctrl+方向鍵</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加入選取範圍</translation>
    </message>
    <message>
        <source>Shift+click, Ctrl+click</source>
        <translation>Shift+按一下、Ctrl+按一下</translation>
    </message>
    <message>
        <source>Select what lies underneath</source>
        <translation>選取下層的物件</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+按一下</translation>
    </message>
    <message>
        <source>Move on one axis</source>
        <translation>沿單軸移動</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+拖曳</translation>
    </message>
    <message>
        <source>Invert snapping</source>
        <translation>暫時切換貼齊</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖曳</translation>
    </message>
    <message>
        <source>Nudge by a pixel, or a grid step</source>
        <translation>微調一個像素或一格</translation>
    </message>
    <message>
        <source>Arrows, Shift+arrows</source>
        <translation>方向鍵、Shift+方向鍵</translation>
    </message>
    <message>
        <source>Place the tool's shape</source>
        <translation>放置目前工具的形狀</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter 鍵</translation>
    </message>
    <message>
        <source>Cancel the gesture</source>
        <translation>取消目前操作</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc 鍵</translation>
    </message>
    <message>
        <source>Steer while playing</source>
        <translation>播放時操控</translation>
    </message>
    <message>
        <source>W, A, S, D</source>
        <translation>W、A、S、D</translation>
    </message>
    <message>
        <source>About Graze</source>
        <translation>關於 Graze</translation>
    </message>
    <message>
        <source>Shows whether two sprites hit, why, how wrong each cheap test is, and which collider would be better.</source>
        <translation>顯示兩個精靈是否碰撞、為什麼、各種簡易偵測的誤差有多大，以及哪種碰撞體更合適。</translation>
    </message>
    <message>
        <source>Free software under the MIT license, built with Qt.</source>
        <translation>採用 MIT 授權條款的自由軟體，以 Qt 建置。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>畫布</translation>
    </message>
    <message>
        <source>The restored work is open in place of “%1”.</source>
        <translation>已開啟還原的內容，未開啟「%1」。</translation>
    </message>
    <message>
        <source>That holds no sprites, image or scene file.</source>
        <translation>其中沒有精靈、圖片或場景檔案。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>沒有遺失的圖片。</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新增(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>Add &amp;Image…</source>
        <translation>加入圖片(&amp;I)…</translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation>加入圖片</translation>
    </message>
    <message>
        <source>Add Sprite S&amp;heet…</source>
        <translation>加入精靈表(&amp;H)…</translation>
    </message>
    <message>
        <source>Add Sprite Sheet</source>
        <translation>加入精靈表</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Images…</source>
        <translation>尋找遺失的圖片(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>偵測方法(&amp;M)</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom to 100%</source>
        <translation>縮放至 100%</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>顯示全部</translation>
    </message>
    <message>
        <source>Fit Selection</source>
        <translation>顯示選取範圍</translation>
    </message>
    <message>
        <source>Grid and Snapping</source>
        <translation>格線與貼齊</translation>
    </message>
    <message>
        <source>Explain on the Canvas</source>
        <translation>在畫布上解釋</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>洋蔥皮</translation>
    </message>
    <message>
        <source>Spatial Index</source>
        <translation>空間索引</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>前往下一個面板</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>重設面板</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外觀(&amp;A)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>One Tick</source>
        <translation>前進一刻</translation>
    </message>
    <message>
        <source>One Tick Back</source>
        <translation>後退一刻</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>課程…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>精靈(&amp;S)</translation>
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
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具列</translation>
    </message>
    <message>
        <source>Method:</source>
        <translation>方法：</translation>
    </message>
    <message>
        <source>Graze scenes</source>
        <translation>Graze 場景</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在開啟…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>No recovery copy could be written, so save soon. %1</source>
        <translation>無法寫入還原用的複本，請盡快儲存。%1</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的變更嗎？</translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation>若不儲存，這些變更將會遺失。</translation>
    </message>
    <message>
        <source>&amp;Don't Save</source>
        <translation>不儲存(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>無法開啟「%1」。</translation>
    </message>
    <message>
        <source>“%1” was imported, but not all of it exactly.</source>
        <translation>已匯入「%1」，但部分內容無法完整保留。</translation>
    </message>
    <message>
        <source>“%1” was opened with warnings.</source>
        <translation>已開啟「%1」，但有警告。</translation>
    </message>
    <message>
        <source>Scenes, Tiled, Aseprite and atlases</source>
        <translation>場景、Tiled、Aseprite 和圖集</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>「%1」已存在。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆寫(&amp;O)</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>其他程式變更了「%1」。</translation>
    </message>
    <message>
        <source>Saving replaces its version with yours. Save As keeps both.</source>
        <translation>儲存會以你的版本取代它。「另存新檔」可以兩者都保留。</translation>
    </message>
    <message>
        <source>Saving drops the comments in “%1”.</source>
        <translation>儲存會捨棄「%1」中的註解。</translation>
    </message>
    <message>
        <source>Save As, with another name, leaves that file as it is.</source>
        <translation>以其他名稱「另存新檔」，原檔案就不會改變。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在儲存…</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>場景未儲存。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已儲存「%1」。</translation>
    </message>
    <message>
        <source>Restore the unsaved work on “%1”?</source>
        <translation>要還原「%1」未儲存的內容嗎？</translation>
    </message>
    <message>
        <source>Graze ended without saving it. The copy is from %1.</source>
        <translation>Graze 結束時沒有儲存它。複本的時間是 %1。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>還原(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>捨棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍後再說(&amp;L)</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>無法還原這些內容。</translation>
    </message>
    <message>
        <source>“%1” is gone from the disk. Save to write it again.</source>
        <translation>「%1」已不在磁碟上。儲存即可重新寫入。</translation>
    </message>
    <message>
        <source>Reloading it drops the changes that you have not saved.</source>
        <translation>重新載入會捨棄你尚未儲存的變更。</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的版本(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新載入(&amp;R)</translation>
    </message>
    <message>
        <source>The file changed on disk, but cannot be reloaded. %1</source>
        <translation>檔案在磁碟上有變更，但無法重新載入。%1</translation>
    </message>
    <message>
        <source>List the hits</source>
        <translation>列出碰撞</translation>
    </message>
    <message>
        <source>Hits in view</source>
        <translation>視野內的碰撞</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n 處碰撞</numerusform>
        </translation>
    </message>
</context>
</TS>
