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
</context>
</TS>
