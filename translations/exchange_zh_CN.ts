<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Problem</name>
    <message>
        <source>Ellipses and other curves that became polygons within 0.25 px: %1.</source>
        <translation>已转为多边形（误差不超过 0.25 像素）的椭圆等曲线：%1 个。</translation>
    </message>
    <message>
        <source>Tile animations that show only their first frame, because the frames are not parts of one image and of one size: %1.</source>
        <translation>因各帧不在同一张图像上或大小不一而只显示第一帧的图块动画：%1 个。</translation>
    </message>
    <message>
        <source>The tile layer holds more than the %1 tiles that its size allows.</source>
        <translation>图块层的图块多于其大小所允许的 %1 个。</translation>
    </message>
    <message>
        <source>The tile layer holds %1 tiles, but its size needs %2.</source>
        <translation>图块层只有 %1 个图块，而按其大小应有 %2 个。</translation>
    </message>
    <message>
        <source>The tile layer's %1 data is damaged or cut short.</source>
        <translation>图块层的 %1 数据已损坏或不完整。</translation>
    </message>
    <message>
        <source>The file is not a Tiled map, tileset or template.</source>
        <translation>此文件不是 Tiled 的地图、图块集或模板。</translation>
    </message>
    <message>
        <source>"%1" is not a value that Tiled allows here.</source>
        <translation>Tiled 不允许在此处使用“%1”。</translation>
    </message>
    <message>
        <source>The tile layers of a map can have at most %1 cells in all.</source>
        <translation>一张地图的图块层总共最多只能有 %1 个格子。</translation>
    </message>
    <message>
        <source>With its tiles, templates and properties filled in, the map passes the limit of %1 MiB.</source>
        <translation>展开图块、模板和属性后，地图超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The map's orientation is "%1". Only orthogonal maps can be imported.</source>
        <translation>此地图的方向是“%1”。只能导入正交（orthogonal）地图。</translation>
    </message>
    <message>
        <source>"%1" includes itself, directly or through other files.</source>
        <translation>“%1”直接或通过其他文件引用了自身。</translation>
    </message>
    <message>
        <source>Files include one another more than %1 levels deep.</source>
        <translation>文件之间的引用超过了 %1 层。</translation>
    </message>
    <message>
        <source>The tileset or template "%1" was not found.</source>
        <translation>找不到图块集或模板“%1”。</translation>
    </message>
    <message>
        <source>"%1" is not a Tiled file of the type "%2".</source>
        <translation>“%1”不是“%2”类型的 Tiled 文件。</translation>
    </message>
    <message>
        <source>Layers placed without their parallax scrolling: %1.</source>
        <translation>未保留视差滚动的图层：%1 个。</translation>
    </message>
    <message>
        <source>Layers drawn without their blend mode: %1.</source>
        <translation>未保留混合模式的图层：%1 个。</translation>
    </message>
    <message>
        <source>Layers skipped, because their type is unknown: %1. The first is "%2".</source>
        <translation>因类型未知而跳过的图层：%1 个。第一个是“%2”。</translation>
    </message>
    <message>
        <source>Images skipped, because they are stored inside the file: %1.</source>
        <translation>因内嵌在文件中而跳过的图像：%1 张。</translation>
    </message>
    <message>
        <source>Tilesets imported without their terrain brushes: %1.</source>
        <translation>导入时未保留地形画笔的图块集：%1 个。</translation>
    </message>
    <message>
        <source>Tiles skipped, because no tileset has a picture for them: %1. The first is "%2".</source>
        <translation>因图块集中没有其图像而跳过的图块：%1 个。第一个是“%2”。</translation>
    </message>
    <message>
        <source>Tiles without a collision shape, which the shape method passes over: %1. The pixel method tests their art.</source>
        <translation>没有碰撞形状、不参与 shape 方法检测的图块：%1 个。pixel 方法会检测它们的图像。</translation>
    </message>
    <message>
        <source>Repeating image layers that now end at the map's edge: %1.</source>
        <translation>现在只重复到地图边缘的图像层：%1 个。</translation>
    </message>
    <message>
        <source>Points skipped, because they have no area: %1.</source>
        <translation>因没有面积而跳过的点：%1 个。</translation>
    </message>
    <message>
        <source>Polylines skipped, because they have no area: %1.</source>
        <translation>因没有面积而跳过的折线：%1 条。</translation>
    </message>
    <message>
        <source>Text objects skipped: %1.</source>
        <translation>跳过的文本对象：%1 个。</translation>
    </message>
    <message>
        <source>Shapes skipped, because they have no area: %1. The first is "%2".</source>
        <translation>因没有面积而跳过的形状：%1 个。第一个是“%2”。</translation>
    </message>
    <message>
        <source>Polygons skipped, because they cross themselves: %1. The first is "%2".</source>
        <translation>因自相交而跳过的多边形：%1 个。第一个是“%2”。</translation>
    </message>
    <message>
        <source>Sprites whose motion this format cannot hold: %1.</source>
        <translation>此格式无法保存其运动的精灵：%1 个。</translation>
    </message>
    <message>
        <source>The Godot version must be 3 or 4, not %1.</source>
        <translation>Godot 版本必须是 3 或 4，不能是 %1。</translation>
    </message>
    <message>
        <source>A convex piece needs at least 3 vertices, not %1.</source>
        <translation>凸块至少需要 3 个顶点，不能是 %1 个。</translation>
    </message>
    <message>
        <source>An export holds at most %1 frames.</source>
        <translation>一次最多导出 %1 帧。</translation>
    </message>
    <message>
        <source>Godot has %1 collision layers, and the scene uses %2.</source>
        <translation>Godot 只有 %1 个碰撞层，而场景用了 %2 个。</translation>
    </message>
    <message>
        <source>Assets exported without a picture, because their image could not be read: %1.</source>
        <translation>因图像无法读取而导出时不带图像的素材：%1 个。</translation>
    </message>
    <message>
        <source>Assets left out, because no sprite uses them: %1.</source>
        <translation>因没有精灵使用而未导出的素材：%1 个。</translation>
    </message>
    <message>
        <source>Capsules that became polygons within 0.25 px: %1.</source>
        <translation>已转为多边形（误差不超过 0.25 像素）的胶囊体：%1 个。</translation>
    </message>
</context>
</TS>
