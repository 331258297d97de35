<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Problem</name>
    <message>
        <source>Ellipses and other curves that became polygons within 0.25 px: %1.</source>
        <translation>已轉為多邊形（誤差不超過 0.25 像素）的橢圓等曲線：%1 個。</translation>
    </message>
    <message>
        <source>Tile animations that show only their first frame, because the frames are not parts of one image and of one size: %1.</source>
        <translation>因各影格不在同一張圖片上或大小不一而只顯示第一個影格的圖塊動畫：%1 個。</translation>
    </message>
    <message>
        <source>The tile layer holds more than the %1 tiles that its size allows.</source>
        <translation>圖塊層的圖塊多於其大小所允許的 %1 個。</translation>
    </message>
    <message>
        <source>The tile layer holds %1 tiles, but its size needs %2.</source>
        <translation>圖塊層只有 %1 個圖塊，而依其大小應有 %2 個。</translation>
    </message>
    <message>
        <source>The tile layer's %1 data is damaged or cut short.</source>
        <translation>圖塊層的 %1 資料已損毀或不完整。</translation>
    </message>
    <message>
        <source>The file is not a Tiled map, tileset or template.</source>
        <translation>此檔案不是 Tiled 的地圖、圖塊集或範本。</translation>
    </message>
    <message>
        <source>"%1" is not a value that Tiled allows here.</source>
        <translation>Tiled 不允許在此處使用「%1」。</translation>
    </message>
    <message>
        <source>The tile layers of a map can have at most %1 cells in all.</source>
        <translation>一張地圖的圖塊層總共最多只能有 %1 個格子。</translation>
    </message>
    <message>
        <source>With its tiles, templates and properties filled in, the map passes the limit of %1 MiB.</source>
        <translation>展開圖塊、範本和屬性後，地圖超過了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The map's orientation is "%1". Only orthogonal maps can be imported.</source>
        <translation>此地圖的方向是「%1」。只能匯入正交（orthogonal）地圖。</translation>
    </message>
    <message>
        <source>"%1" includes itself, directly or through other files.</source>
        <translation>「%1」直接或透過其他檔案引用了自身。</translation>
    </message>
    <message>
        <source>Files include one another more than %1 levels deep.</source>
        <translation>檔案之間的引用超過了 %1 層。</translation>
    </message>
    <message>
        <source>The tileset or template "%1" was not found.</source>
        <translation>找不到圖塊集或範本「%1」。</translation>
    </message>
    <message>
        <source>"%1" is not a Tiled file of the type "%2".</source>
        <translation>「%1」不是「%2」類型的 Tiled 檔案。</translation>
    </message>
    <message>
        <source>Layers placed without their parallax scrolling: %1.</source>
        <translation>未保留視差捲動的圖層：%1 個。</translation>
    </message>
    <message>
        <source>Layers drawn without their blend mode: %1.</source>
        <translation>未保留混合模式的圖層：%1 個。</translation>
    </message>
    <message>
        <source>Layers skipped, because their type is unknown: %1. The first is "%2".</source>
        <translation>因類型不明而略過的圖層：%1 個。第一個是「%2」。</translation>
    </message>
    <message>
        <source>Images skipped, because they are stored inside the file: %1.</source>
        <translation>因內嵌在檔案中而略過的圖片：%1 張。</translation>
    </message>
    <message>
        <source>Tilesets imported without their terrain brushes: %1.</source>
        <translation>匯入時未保留地形筆刷的圖塊集：%1 個。</translation>
    </message>
    <message>
        <source>Tiles skipped, because no tileset has a picture for them: %1. The first is "%2".</source>
        <translation>因圖塊集中沒有其圖片而略過的圖塊：%1 個。第一個是「%2」。</translation>
    </message>
    <message>
        <source>Tiles without a collision shape, which the shape method passes over: %1. The pixel method tests their art.</source>
        <translation>沒有碰撞形狀、不參與 shape 方法偵測的圖塊：%1 個。pixel 方法會偵測它們的圖片。</translation>
    </message>
    <message>
        <source>Repeating image layers that now end at the map's edge: %1.</source>
        <translation>現在只重複到地圖邊緣的圖片層：%1 個。</translation>
    </message>
    <message>
        <source>Points skipped, because they have no area: %1.</source>
        <translation>因沒有面積而略過的點：%1 個。</translation>
    </message>
    <message>
        <source>Polylines skipped, because they have no area: %1.</source>
        <translation>因沒有面積而略過的折線：%1 條。</translation>
    </message>
    <message>
        <source>Text objects skipped: %1.</source>
        <translation>略過的文字物件：%1 個。</translation>
    </message>
    <message>
        <source>Shapes skipped, because they have no area: %1. The first is "%2".</source>
        <translation>因沒有面積而略過的形狀：%1 個。第一個是「%2」。</translation>
    </message>
    <message>
        <source>Polygons skipped, because they cross themselves: %1. The first is "%2".</source>
        <translation>因自我相交而略過的多邊形：%1 個。第一個是「%2」。</translation>
    </message>
    <message>
        <source>Sprites whose motion this format cannot hold: %1.</source>
        <translation>此格式無法儲存其運動的精靈：%1 個。</translation>
    </message>
    <message>
        <source>The Godot version must be 3 or 4, not %1.</source>
        <translation>Godot 版本必須是 3 或 4，不能是 %1。</translation>
    </message>
    <message>
        <source>A convex piece needs at least 3 vertices, not %1.</source>
        <translation>凸塊至少需要 3 個頂點，不能是 %1 個。</translation>
    </message>
    <message>
        <source>An export holds at most %1 frames.</source>
        <translation>一次最多匯出 %1 個影格。</translation>
    </message>
    <message>
        <source>Godot has %1 collision layers, and the scene uses %2.</source>
        <translation>Godot 只有 %1 個碰撞層，而場景用了 %2 個。</translation>
    </message>
    <message>
        <source>Assets exported without a picture, because their image could not be read: %1.</source>
        <translation>因圖片無法讀取而匯出時不含圖片的素材：%1 個。</translation>
    </message>
    <message>
        <source>Assets left out, because no sprite uses them: %1.</source>
        <translation>因沒有精靈使用而未匯出的素材：%1 個。</translation>
    </message>
    <message>
        <source>Capsules that became polygons within 0.25 px: %1.</source>
        <translation>已轉為多邊形（誤差不超過 0.25 像素）的膠囊體：%1 個。</translation>
    </message>
</context>
</TS>
