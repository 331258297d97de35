<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Problem</name>
    <message>
        <source>An asset without an image needs a width and a height.</source>
        <translation>没有图片的素材需要指定宽度和高度。</translation>
    </message>
    <message>
        <source>A frame of an image is %1 px a side, over the limit of %2.</source>
        <translation>图片的一帧边长为 %1 像素，超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>The list needs one entry for each frame: it has %1, not %2.</source>
        <translation>此列表应为每帧各列一项：现有 %1 项，应为 %2 项。</translation>
    </message>
    <message>
        <source>The polygon has no area. It needs three points that are not in a line.</source>
        <translation>多边形没有面积，至少需要三个不共线的点。</translation>
    </message>
    <message>
        <source>The polygon crosses itself at (%1, %2).</source>
        <translation>多边形在 (%1, %2) 处自相交。</translation>
    </message>
    <message>
        <source>The image “%1” is needed, but was not loaded.</source>
        <translation>需要图片“%1”，但它尚未加载。</translation>
    </message>
    <message>
        <source>The value must be above 0, but it is %1.</source>
        <translation>此值必须大于 0，实际为 %1。</translation>
    </message>
    <message>
        <source>The value is %1, over the limit of %2.</source>
        <translation>此值为 %1，超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>The value must be a finite number.</source>
        <translation>此值必须是有限的数。</translation>
    </message>
    <message>
        <source>There is no frame %1. The asset has frames 0 to %2.</source>
        <translation>不存在第 %1 帧，此素材的帧号为 0 到 %2。</translation>
    </message>
    <message>
        <source>The first frame, %1, comes after the last, %2.</source>
        <translation>起始帧 %1 在结束帧 %2 之后。</translation>
    </message>
    <message>
        <source>The key “%1” is required.</source>
        <translation>缺少必需的键“%1”。</translation>
    </message>
    <message>
        <source>The value must be from %2 to %3, but it is %1.</source>
        <translation>此值必须在 %2 到 %3 之间，实际为 %1。</translation>
    </message>
    <message>
        <source>A polygon can have at most %1 points.</source>
        <translation>一个多边形最多只能有 %1 个点。</translation>
    </message>
    <message>
        <source>A scene can have at most %1 sprites.</source>
        <translation>一个场景最多只能有 %1 个精灵。</translation>
    </message>
    <message>
        <source>The scene has no asset named “%1”.</source>
        <translation>场景中没有名为“%1”的素材。</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>The name “%1” is used twice. Names must be unique.</source>
        <translation>名称“%1”用了两次，名称不能重复。</translation>
    </message>
    <message>
        <source>An asset can have at most %1 frames.</source>
        <translation>一个素材最多只能有 %1 帧。</translation>
    </message>
    <message>
        <source>At this scale the sprite reaches %1 px, over the limit of %2.</source>
        <translation>按此比例缩放后精灵达到 %1 像素，超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>This is not a Graze scene: it lacks "format": "graze-scene".</source>
        <translation>这不是 Graze 场景：缺少 "format": "graze-scene"。</translation>
    </message>
    <message>
        <source>The data is nested more than %1 levels deep.</source>
        <translation>数据的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice. Keep the one that you mean.</source>
        <translation>键“%1”出现了两次，请只保留需要的那个。</translation>
    </message>
    <message>
        <source>%1 is not a straight quotation mark. Replace it with ".</source>
        <translation>%1 不是半角双引号，请改为 "。</translation>
    </message>
    <message>
        <source>Expected a finite number, such as 12.5, but found: %1</source>
        <translation>此处应为有限的数，如 12.5，实际为：%1</translation>
    </message>
    <message>
        <source>Expected a whole number but found: %1</source>
        <translation>此处应为整数，实际为：%1</translation>
    </message>
    <message>
        <source>Expected true or false but found: %1</source>
        <translation>此处应为 true 或 false，实际为：%1</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>内存不足，无法读取此文件。</translation>
    </message>
    <message>
        <source>Frames reach outside the image “%1”. That part counts as transparent.</source>
        <translation>有的帧超出了图片“%1”的范围，超出的部分视为透明。</translation>
    </message>
    <message>
        <source>Expected text in double quotes but found: %1</source>
        <translation>此处应为双引号括起的文本，实际为：%1</translation>
    </message>
    <message>
        <source>Expected two numbers, such as [3, 4], but found: %1</source>
        <translation>此处应为两个数，如 [3, 4]，实际为：%1</translation>
    </message>
    <message>
        <source>Expected a color, such as "#ff8800", but found: %1</source>
        <translation>此处应为颜色，如 "#ff8800"，实际为：%1</translation>
    </message>
    <message>
        <source>Expected one of %2 but found: %1</source>
        <translation>此处应为 %2 之一，实际为：%1</translation>
    </message>
    <message>
        <source>Expected a list in [ ] but found: %1</source>
        <translation>此处应为用 [ ] 括起的列表，实际为：%1</translation>
    </message>
    <message>
        <source>Expected an object in { } but found: %1</source>
        <translation>此处应为用 { } 括起的对象，实际为：%1</translation>
    </message>
    <message>
        <source>The key “%1” is unknown here. It has no effect, and is kept when saving.</source>
        <translation>无法识别此处的键“%1”。它不起作用，保存时会保留。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown in %2 places, starting here. It has no effect, and is kept when saving.</source>
        <translation>无法识别键“%1”，从这里起共有 %2 处。它不起作用，保存时会保留。</translation>
    </message>
    <message>
        <source>Further warnings that are not listed: %1.</source>
        <translation>另有 %1 条警告未列出。</translation>
    </message>
    <message>
        <source>The format is unknown. Graze opens its own scenes, which hold "format": "graze-scene", Tiled maps and tilesets, Aseprite JSON, and JSON or XML atlases.</source>
        <translation>无法识别文件格式。Graze 可以打开自己的场景（含有 "format": "graze-scene"）、Tiled 地图和图块集、Aseprite JSON，以及 JSON 或 XML 图集。</translation>
    </message>
    <message>
        <source>The image “%1” does not exist.</source>
        <translation>图片“%1”不存在。</translation>
    </message>
    <message>
        <source>The image “%1” must have all its pixels, and from 1 to %2 of them a side.</source>
        <translation>图片“%1”的像素必须完整，且每边为 1 到 %2 像素。</translation>
    </message>
    <message>
        <source>The text ends too early. The file may be cut short, or lack a closing bracket.</source>
        <translation>文本提前结束。文件可能不完整，或缺少右括号。</translation>
    </message>
    <message>
        <source>Expected a value, such as a number or text in double quotes, but found: %1</source>
        <translation>此处应为一个值，如数字或双引号括起的文本，实际为：%1</translation>
    </message>
    <message>
        <source>Expected a key in double quotes but found: %1</source>
        <translation>此处应为双引号括起的键，实际为：%1</translation>
    </message>
    <message>
        <source>More text follows the last closing bracket: %1</source>
        <translation>最后一个右括号之后还有内容：%1</translation>
    </message>
    <message>
        <source>This text lacks its closing quotation mark: %1</source>
        <translation>这段文本缺少结尾的引号：%1</translation>
    </message>
    <message>
        <source>“%1” is not a plain ASCII character. Replace it with “%2”.</source>
        <translation>“%1”不是半角（英文）字符，请改为“%2”。</translation>
    </message>
    <message>
        <source>A number seems to have a comma in it. Write it like 1234.5, with a decimal point.</source>
        <translation>某个数字中似乎带有逗号。请使用小数点，写成 1234.5 的形式。</translation>
    </message>
    <message>
        <source>Expected a colon after the key but found: %1</source>
        <translation>键的后面应为冒号，实际为：%1</translation>
    </message>
    <message>
        <source>Expected a comma or “%2” but found: %1</source>
        <translation>此处应为逗号或“%2”，实际为：%1</translation>
    </message>
    <message>
        <source>This comment is never closed with */.</source>
        <translation>这段注释没有用 */ 结束。</translation>
    </message>
    <message>
        <source>The JSON has more than %1 values.</source>
        <translation>JSON 中的值超过了 %1 个。</translation>
    </message>
    <message>
        <source>The scene has format version %1, but this Graze reads up to version %2. Update Graze to open it.</source>
        <translation>此场景的格式版本为 %1，而当前的 Graze 最高只能读取版本 %2。请升级 Graze 后再打开。</translation>
    </message>
    <message>
        <source>There is no format version %1. The first is 1.</source>
        <translation>不存在格式版本 %1，版本从 1 开始。</translation>
    </message>
    <message>
        <source>The scene has no sprite named “%1”.</source>
        <translation>场景中没有名为“%1”的精灵。</translation>
    </message>
    <message>
        <source>Expected two layer names, such as ["hurt", "hurt"].</source>
        <translation>此处应为两个碰撞层的名称，如 ["hurt", "hurt"]。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>无法读取文件，请检查其权限。</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is not text, so it is not a scene, a map or an atlas.</source>
        <translation>此文件不是文本，因此不是场景、地图或图集。</translation>
    </message>
    <message>
        <source>The text is not UTF-8. It may be in an older encoding such as GBK, Big5 or Windows-1252. Save it again as UTF-8.</source>
        <translation>文本不是 UTF-8 编码，可能是 GBK（ANSI）、Big5 或 Windows-1252 等旧编码。请以 UTF-8 重新保存。</translation>
    </message>
    <message>
        <source>The XML is broken near: %1</source>
        <translation>XML 在此处附近有误：%1</translation>
    </message>
    <message>
        <source>An XML element is not closed, or its end tag has another name. The file may be cut short.</source>
        <translation>有 XML 元素未闭合，或其结束标签的名称不符。文件可能不完整。</translation>
    </message>
    <message>
        <source>The XML has more than %1 elements and attributes.</source>
        <translation>XML 中的元素和属性超过了 %1 个。</translation>
    </message>
    <message>
        <source>Animations skipped because their pictures are missing or lie on several pages: %1.</source>
        <translation>已跳过 %1 个动画：其图片缺失或分布在多页上。</translation>
    </message>
    <message>
        <source>The sheet has no frames.</source>
        <translation>此精灵表没有任何帧。</translation>
    </message>
    <message>
        <source>The image “%1” does not exist. “%2” is used instead.</source>
        <translation>图片“%1”不存在，已改用“%2”。</translation>
    </message>
    <message>
        <source>Pivots replaced by the first of their asset, which can have only one: %1.</source>
        <translation>一个素材只能有一个轴心，有 %1 个轴心已改用所在素材的第一个。</translation>
    </message>
    <message>
        <source>Frames padded to the size of the largest in their animation: %1.</source>
        <translation>有 %1 帧已补齐到所在动画中最大一帧的尺寸。</translation>
    </message>
    <message>
        <source>Tags skipped because the sheet lacks their frames: %1.</source>
        <translation>已跳过 %1 个标签：精灵表中没有它们的帧。</translation>
    </message>
    <message>
        <source>Tags and slices skipped because the sheet holds several sprites and does not say whose they are: %1.</source>
        <translation>已跳过 %1 个标签和切片：精灵表含有多个精灵，但未说明它们属于哪一个。</translation>
    </message>
    <message>
        <source>Slices skipped because they are on none of the frames: %1.</source>
        <translation>已跳过 %1 个切片：它们不在任何一帧上。</translation>
    </message>
    <message>
        <source>Animations that play here in one direction and at a steady rate, while their assets keep the exact timing: %1.</source>
        <translation>有 %1 个动画在这里按单向、匀速播放，素材中仍保留其准确的时间设置。</translation>
    </message>
    <message>
        <source>The sheet's tags and slices, times its frames, are over the limit of %1.</source>
        <translation>精灵表的标签与切片数乘以帧数，超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>Pictures packed as polygons and read as rectangles, which may show parts of their neighbors: %1.</source>
        <translation>有 %1 张图片按多边形打包，现按矩形读取，可能带有相邻图片的一部分。</translation>
    </message>
    <message>
        <source>The sheet was exported at scale %1. Sizes are those of its image.</source>
        <translation>此精灵表以 %1 倍导出，尺寸以其图片为准。</translation>
    </message>
    <message>
        <source>Tags with an unknown direction, read as forward: %1.</source>
        <translation>有 %1 个标签的播放方向无法识别，已按正向处理。</translation>
    </message>
    <message>
        <source>The atlas's other page “%1” does not exist, so its pictures are left out.</source>
        <translation>图集的另一页“%1”不存在，其中的图片未导入。</translation>
    </message>
    <message>
        <source>An atlas can have at most %1 files.</source>
        <translation>一个图集最多只能有 %1 个文件。</translation>
    </message>
    <message>
        <source>Positions and sizes rounded to whole pixels: %1.</source>
        <translation>有 %1 个位置和尺寸已舍入到整像素。</translation>
    </message>
    <message>
        <source>Elements skipped because they are not a SubTexture: %1.</source>
        <translation>已跳过 %1 个不是 SubTexture 的元素。</translation>
    </message>
</context>
</TS>
