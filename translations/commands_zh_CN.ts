<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AuditReport</name>
    <message>
        <source>True hits</source>
        <translation>正确碰撞</translation>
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
        <source>The method hits, but the pixels never do.</source>
        <translation>此方法会判定碰撞，但像素从不碰撞。</translation>
    </message>
    <message>
        <source>The pixels hit, but the method never does.</source>
        <translation>像素会碰撞，但此方法从不判定碰撞。</translation>
    </message>
    <message>
        <source>Neither the method nor the pixels ever hit.</source>
        <translation>此方法和像素都从不碰撞。</translation>
    </message>
    <message>
        <source>Hits up to %1 px too early, and up to %2 px too late.</source>
        <translation>碰撞最多提前 %1 像素，最多滞后 %2 像素。</translation>
    </message>
    <message>
        <source>Hits up to %1 px too early.</source>
        <translation>碰撞最多提前 %1 像素。</translation>
    </message>
    <message>
        <source>Hits up to %1 px too late.</source>
        <translation>碰撞最多滞后 %1 像素。</translation>
    </message>
    <message>
        <source>Agrees with the pixels at every position.</source>
        <translation>在每个位置都与像素一致。</translation>
    </message>
    <message>
        <source>%1 (%2% of the method's hits)</source>
        <translation>%1（占此方法碰撞的 %2%）</translation>
    </message>
    <message>
        <source>%1 (%2% of the pixels' hits)</source>
        <translation>%1（占像素碰撞的 %2%）</translation>
    </message>
    <message>
        <source>Fitted circle</source>
        <translation>拟合的圆</translation>
    </message>
    <message>
        <source>Fitted rectangle</source>
        <translation>拟合的矩形</translation>
    </message>
    <message>
        <source>Fitted capsule</source>
        <translation>拟合的胶囊体</translation>
    </message>
    <message>
        <source>Fitted polygon</source>
        <translation>拟合的多边形</translation>
    </message>
    <message>
        <source>Cost is the time of one test, with a bounding box test as 1. It comes from a fixed model of the kind of shape, its vertices and the art's size, fitted once to measured times.</source>
        <translation>开销是单次检测的耗时，以一次边框检测为 1。它来自一个固定的模型：按形状种类、顶点数和图像大小估算，系数取自一次实测。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不接受值。</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>没有选项“%1”。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>This command needs %1.</source>
        <translation>此命令需要 %1。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>参数“%1”是多余的。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>%1 需要 %2 到 %3 之间的数，而不是“%4”。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 需要 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>Print JSON, which is the same in every language.</source>
        <translation>输出 JSON，其内容不随语言变化。</translation>
    </message>
    <message>
        <source>The language: en, zh_CN or zh_TW.</source>
        <translation>语言：en、zh_CN 或 zh_TW。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: the name must end in %2.</source>
        <translation>无法写入“%1”：文件名必须以 %2 结尾。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是不是想输入“%1”？</translation>
    </message>
    <message>
        <source>%1 px, with B at (%2, %3)</source>
        <translation>%1 像素，B 位于 (%2, %3)</translation>
    </message>
    <message>
        <source>Worst false hit</source>
        <translation>最严重的误判</translation>
    </message>
    <message>
        <source>Worst miss</source>
        <translation>最严重的漏判</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选方案</translation>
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
        <source>Within tolerance</source>
        <translation>在容差内</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The cheapest within %1 px: %2.</source>
        <translation>误差在 %1 像素以内且开销最低的是：%2。</translation>
    </message>
    <message>
        <source>“%1” and “%2”, by %3</source>
        <translation>“%1”与“%2”，方法：%3</translation>
    </message>
    <message>
        <source>Compare a method with the pixels, for sprite B at every position around A.</source>
        <translation>把精灵 B 放到 A 周围的每个位置，将一种方法与像素比较。</translation>
    </message>
    <message>
        <source>box, distance or shape. By default the scene's, or else shape.</source>
        <translation>box、distance 或 shape。默认用场景的方法，不适用时用 shape。</translation>
    </message>
    <message>
        <source>Save the error map.</source>
        <translation>保存误差图。</translation>
    </message>
    <message>
        <source>Find the cheapest test whose error is at most PX.</source>
        <translation>找出误差不超过 PX 且开销最低的检测方式。</translation>
    </message>
    <message>
        <source>Exit with status 1 if hits come more than PX early or late.</source>
        <translation>碰撞提前或滞后超过 PX 时，以状态 1 退出。</translation>
    </message>
    <message>
        <source>Sprite A</source>
        <translation>精灵 A</translation>
    </message>
    <message>
        <source>Sprite B</source>
        <translation>精灵 B</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>圆心距</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>穿透深度</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1: no hits.</source>
        <translation>%1：没有碰撞。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hit(s).</source>
        <translation>
            <numerusform>%1：%n 处碰撞。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pair(s) within the margin.</source>
        <translation>
            <numerusform>另有 %n 对在边距之内。</numerusform>
        </translation>
    </message>
    <message>
        <source>After the file, name two different sprites or none. “%1” is alone.</source>
        <translation>文件之后要么写两个不同的精灵，要么不写。现在只有“%1”。</translation>
    </message>
    <message>
        <source>--margin only counts under the method shape.</source>
        <translation>--margin 只在 shape 方法下有效。</translation>
    </message>
    <message>
        <source>List the hits in a scene, or between the sprites A and B.</source>
        <translation>列出场景中的碰撞，或精灵 A 与 B 之间的碰撞。</translation>
    </message>
    <message>
        <source>Under shape, also list colliders whose gap is at most PX.</source>
        <translation>在 shape 方法下，同时列出间隙不超过 PX 的碰撞体。</translation>
    </message>
    <message>
        <source>Show each test with its numbers, and all five verdicts.</source>
        <translation>显示每次检测的算式和全部五种方法的结论。</translation>
    </message>
    <message>
        <source>Exit with status 1 if anything hits.</source>
        <translation>只要有碰撞，就以状态 1 退出。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Graze is a 2D collision editor.</source>
        <translation>Graze 是一款 2D 碰撞编辑器。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>打开编辑器。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>FILE is a scene, a Tiled map or tileset, an Aseprite sheet or an atlas.</source>
        <translation>FILE 可以是场景、Tiled 地图或图块集、Aseprite 精灵表或图集。</translation>
    </message>
    <message>
        <source>“graze COMMAND --help” lists a command's options.</source>
        <translation>“graze 命令 --help”会列出该命令的选项。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a --fail-… condition holds, 2 bad input or usage.</source>
        <translation>退出状态：0 完成，1 满足 --fail-… 的条件，2 输入或用法有误。</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>The editor opens one file and takes only --lang. For more, put a command first.</source>
        <translation>编辑器只打开一个文件，且只接受 --lang。如需其他操作，请先写命令。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>See “%1”.</source>
        <translation>请参阅“%1”。</translation>
    </message>
    <message>
        <source>There is not enough memory to finish.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>Import and export. OUT: .graze, .tmx, .tmj, .tsx, .tscn, .json, .h or .csv.</source>
        <translation>导入和导出。OUT：.graze、.tmx、.tmj、.tsx、.tscn、.json、.h 或 .csv。</translation>
    </message>
    <message>
        <source>Cut polygons into convex pieces of at most N vertices.</source>
        <translation>把多边形切成最多 N 个顶点的凸块。</translation>
    </message>
    <message>
        <source>&lt;- decides</source>
        <translation>&lt;- 决定结果</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要与 %2 一起使用。</translation>
    </message>
    <message>
        <source>--frame takes a size such as 32x48, not “%1”.</source>
        <translation>--frame 需要 32x48 这样的尺寸，而不是“%1”。</translation>
    </message>
    <message>
        <source>--color-key takes a color such as ff00ff, not “%1”.</source>
        <translation>--color-key 需要 ff00ff 这样的颜色，而不是“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%n rectangle(s)</source>
        <translation>
            <numerusform>%n 个矩形</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n circle(s)</source>
        <translation>
            <numerusform>%n 个圆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s)</source>
        <translation>
            <numerusform>%n 个胶囊体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n polygon(s)</source>
        <translation>
            <numerusform>%n 个多边形</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>Error (px)</source>
        <translation>误差（像素）</translation>
    </message>
    <message numerus="yes">
        <source>%1: no collider for %n empty frame(s): %2</source>
        <translation>
            <numerusform>%1：%n 个空帧没有碰撞体：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit colliders to images, or to the art of a scene, sheet or atlas.</source>
        <translation>为图片，或场景、精灵表、图集中的图像拟合碰撞体。</translation>
    </message>
    <message>
        <source>auto, circle, rect, capsule or polygon. By default auto.</source>
        <translation>auto、circle、rect、capsule 或 polygon。默认为 auto。</translation>
    </message>
    <message>
        <source>The largest error for auto and polygon. By default 1.5.</source>
        <translation>auto 和 polygon 允许的最大误差。默认为 1.5。</translation>
    </message>
    <message>
        <source>Cut each image into frames of this size.</source>
        <translation>把每张图片切成此尺寸的帧。</translation>
    </message>
    <message>
        <source>The border before the first frame.</source>
        <translation>第一帧之前的边距。</translation>
    </message>
    <message>
        <source>The space between frames.</source>
        <translation>帧之间的间距。</translation>
    </message>
    <message>
        <source>Make one fit for all frames of an image.</source>
        <translation>为一张图片的所有帧做一次共同的拟合。</translation>
    </message>
    <message>
        <source>The least alpha that is opaque. By default 128.</source>
        <translation>算作不透明的最小 alpha 值。默认为 128。</translation>
    </message>
    <message>
        <source>A color that counts as transparent.</source>
        <translation>算作透明的颜色。</translation>
    </message>
    <message>
        <source>Save as .graze, .tmx, .tmj, .tsx, .tscn, .json or .h.</source>
        <translation>保存为 .graze、.tmx、.tmj、.tsx、.tscn、.json 或 .h。</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>正在拟合</translation>
    </message>
    <message>
        <source>Cannot write to standard output, so the answer is not whole.</source>
        <translation>无法写入标准输出，结果不完整。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The run ends at tick %1, so that tick is drawn.</source>
        <translation>运行在第 %1 步结束，因此绘制的是这一步。</translation>
    </message>
    <message>
        <source>Draw what the editor shows. OUT: .png or .svg.</source>
        <translation>绘制编辑器所显示的画面。OUT：.png 或 .svg。</translation>
    </message>
    <message>
        <source>Play N ticks first.</source>
        <translation>先运行 N 步。</translation>
    </message>
    <message>
        <source>Scale the picture by this factor.</source>
        <translation>按此倍数缩放画面。</translation>
    </message>
    <message>
        <source>Draw only the sprites, on a transparent background.</source>
        <translation>只绘制精灵，背景透明。</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Pixels hit</source>
        <translation>像素碰撞</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>No events.</source>
        <translation>没有事件。</translation>
    </message>
    <message>
        <source>The run ended at tick %1:</source>
        <translation>运行在第 %1 步结束：</translation>
    </message>
    <message>
        <source>After tick %1:</source>
        <translation>第 %1 步之后：</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Play a scene, and list where hits begin and end.</source>
        <translation>运行场景，列出碰撞何时开始和结束。</translation>
    </message>
    <message>
        <source>Play at most N ticks, of which a second has 60.</source>
        <translation>最多运行 N 步，每秒 60 步。</translation>
    </message>
    <message>
        <source>Also save the events for a spreadsheet.</source>
        <translation>同时把事件保存为电子表格可读的文件。</translation>
    </message>
    <message>
        <source>span, box, distance, shape or pixel. By default the scene's.</source>
        <translation>span、box、distance、shape 或 pixel。默认用场景的方法。</translation>
    </message>
    <message>
        <source>Hold W, A, S or D over these ticks, as in W:1-60. May be repeated.</source>
        <translation>在这些步内按住 W、A、S 或 D，如 W:1-60。可多次使用。</translation>
    </message>
    <message>
        <source>The scene has no sprite named “%1”.</source>
        <translation>场景中没有名为“%1”的精灵。</translation>
    </message>
    <message>
        <source>--hold takes W, A, S or D and a range of ticks, as in W:1-60, not “%1”.</source>
        <translation>--hold 需要 W、A、S 或 D 加上步的范围，如 W:1-60，而不是“%1”。</translation>
    </message>
    <message>
        <source>The Godot version of a .tscn file. By default 4.</source>
        <translation>.tscn 文件的 Godot 版本。默认为 4。</translation>
    </message>
    <message>
        <source>“%1” is the input, and writing over it would lose data. Choose another name.</source>
        <translation>“%1”是输入文件，覆盖它会丢失数据。请换一个文件名。</translation>
    </message>
    <message>
        <source>The comments in “%1” are not carried over.</source>
        <translation>“%1”中的注释不会保留。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>The image “%1” was not found.</source>
        <translation>找不到图片“%1”。</translation>
    </message>
    <message>
        <source>The image “%1” cannot be opened.</source>
        <translation>无法打开图片“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a PNG, TGA, BMP, GIF, JPEG or WebP image.</source>
        <translation>“%1”不是 PNG、TGA、BMP、GIF、JPEG 或 WebP 图片。</translation>
    </message>
    <message>
        <source>The image “%1” is truncated: the file ends too soon.</source>
        <translation>图片“%1”不完整：文件提前结束。</translation>
    </message>
    <message>
        <source>The image “%1” is damaged.</source>
        <translation>图片“%1”已损坏。</translation>
    </message>
    <message>
        <source>The image “%1” is %2 × %3 px. The limit is %4 px a side.</source>
        <translation>图片“%1”为 %2 × %3 像素，每边上限为 %4 像素。</translation>
    </message>
    <message>
        <source>The image “%1” is larger than the limit of %2 MiB.</source>
        <translation>图片“%1”超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>There is not enough memory for the image “%1”.</source>
        <translation>内存不足，无法载入图片“%1”。</translation>
    </message>
    <message>
        <source>The image “%1” needs Qt's plugin for %2, which is not installed.</source>
        <translation>图片“%1”需要 Qt 的 %2 插件，但它尚未安装。</translation>
    </message>
    <message>
        <source>Not saved: there is no room on the disk. Any old file is still whole.</source>
        <translation>未保存：磁盘空间不足。原有文件完好无损。</translation>
    </message>
    <message>
        <source>Not saved: the file is read-only. The old file is still whole.</source>
        <translation>未保存：文件是只读的。原有文件完好无损。</translation>
    </message>
    <message>
        <source>Not saved: the folder is read-only. Any old file is still whole.</source>
        <translation>未保存：文件夹是只读的。原有文件完好无损。</translation>
    </message>
    <message>
        <source>Not saved: the folder “%1” does not exist.</source>
        <translation>未保存：文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>Not saved: this is a folder or a device, not a file.</source>
        <translation>未保存：这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>Not saved (%1). Any old file is still whole.</source>
        <translation>未保存（%1）。原有文件完好无损。</translation>
    </message>
    <message>
        <source>Not saved: the picture is empty or too large. Any old file is still whole.</source>
        <translation>未保存：图片为空或过大。原有文件完好无损。</translation>
    </message>
    <message>
        <source>The image is %1 × %2 px, too small for a frame of %3 × %4.</source>
        <translation>图片为 %1 × %2 像素，放不下一个 %3 × %4 的帧。</translation>
    </message>
    <message>
        <source>No asset has an image to fit colliders to.</source>
        <translation>没有任何素材带有可供拟合碰撞体的图片。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Hit: the x ranges overlap, whatever the heights.</source>
        <translation>碰撞：x 区间重叠，不论高度如何。</translation>
    </message>
    <message>
        <source>Hit: the boxes overlap on both x and y.</source>
        <translation>碰撞：两个边框在 x 和 y 方向都重叠。</translation>
    </message>
    <message>
        <source>Hit: the centers are closer than the sum of the radii.</source>
        <translation>碰撞：圆心距小于半径和。</translation>
    </message>
    <message>
        <source>Hit: the colliders overlap, and the shortest way out is %1 px.</source>
        <translation>碰撞：碰撞体重叠，最少移动 %1 像素才能分开。</translation>
    </message>
    <message>
        <source>Hit: both sprites cover the same pixels, %1 in all.</source>
        <translation>碰撞：两个精灵共同覆盖 %1 个像素。</translation>
    </message>
    <message>
        <source>No hit: no pixel is covered by both sprites.</source>
        <translation>未碰撞：没有像素被两个精灵同时覆盖。</translation>
    </message>
    <message>
        <source>No hit: they only touch, and touching is not a hit.</source>
        <translation>未碰撞：两者只是接触，接触不算碰撞。</translation>
    </message>
    <message>
        <source>No hit: the x ranges are %1 px apart.</source>
        <translation>未碰撞：x 区间相距 %1 像素。</translation>
    </message>
    <message>
        <source>No hit: the boxes are %1 px apart.</source>
        <translation>未碰撞：两个边框相距 %1 像素。</translation>
    </message>
    <message>
        <source>No hit: the circles are %1 px apart.</source>
        <translation>未碰撞：两个圆相距 %1 像素。</translation>
    </message>
    <message>
        <source>No hit: the colliders are %1 px apart.</source>
        <translation>未碰撞：碰撞体相距 %1 像素。</translation>
    </message>
    <message>
        <source>The right sprite's x against the left one's x plus its width</source>
        <translation>比较右侧精灵的 x 与左侧精灵的 x 加宽度</translation>
    </message>
    <message>
        <source>Both sprites have the same x</source>
        <translation>两个精灵的 x 相同</translation>
    </message>
    <message>
        <source>A box needs a width and a height</source>
        <translation>边框必须有宽度和高度</translation>
    </message>
    <message>
        <source>On x, the greater left against the lesser right</source>
        <translation>在 x 方向，比较较大的左边与较小的右边</translation>
    </message>
    <message>
        <source>On y, the greater top against the lesser bottom</source>
        <translation>在 y 方向，比较较大的上边与较小的下边</translation>
    </message>
    <message>
        <source>Center distance against the sum of radii</source>
        <translation>比较圆心距与半径和</translation>
    </message>
    <message>
        <source>Distance between the shapes' cores against their radii</source>
        <translation>比较两个形状的骨架间距与半径和</translation>
    </message>
    <message>
        <source>On axis %1, the later start against the earlier end</source>
        <translation>在第 %1 条轴上，比较靠后的起点与靠前的终点</translation>
    </message>
    <message>
        <source>The depth of a mere touch against this depth</source>
        <translation>比较接触的深度上限与当前穿透深度</translation>
    </message>
    <message>
        <source>The gap against zero</source>
        <translation>比较间隙与零</translation>
    </message>
    <message>
        <source>Zero against the number of shared pixels</source>
        <translation>比较零与共同覆盖的像素数</translation>
    </message>
    <message>
        <source>The pixels cannot be compared: an image is missing, or the sprites share too many.</source>
        <translation>无法比较像素：缺少图片，或两个精灵的共同范围过大。</translation>
    </message>
    <message>
        <source>No hit: these sprites have no colliders that may meet.</source>
        <translation>未碰撞：这两个精灵没有可以相碰的碰撞体。</translation>
    </message>
    <message>
        <source>No hit: cut down to whole pixels, one box is empty.</source>
        <translation>未碰撞：截断为整数像素后，有一个边框为空。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>False hit</source>
        <translation>误判</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>漏判</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>This test ignores height, and one sprite is above the other.</source>
        <translation>此方法忽略高度，而一个精灵在另一个的上方。</translation>
    </message>
    <message>
        <source>The frames meet only where the art leaves them empty.</source>
        <translation>两帧只在没有图像的空白处相交。</translation>
    </message>
    <message>
        <source>The radius is half the frame's longer side, larger than the art.</source>
        <translation>半径取帧的长边的一半，比图像本身大。</translation>
    </message>
    <message>
        <source>The frame is not square, so its circle is off center.</source>
        <translation>帧不是正方形，所以它的圆偏离了中心。</translation>
    </message>
    <message>
        <source>The art reaches outside its circle.</source>
        <translation>图像超出了它的圆。</translation>
    </message>
    <message>
        <source>This test ignores rotation and flips.</source>
        <translation>此方法忽略旋转和翻转。</translation>
    </message>
    <message>
        <source>Cutting the boxes down to whole pixels moved their edges.</source>
        <translation>边框截断为整数像素后，边的位置变了。</translation>
    </message>
    <message>
        <source>A collider covers more than the art does here.</source>
        <translation>在这里，碰撞体的范围比图像大。</translation>
    </message>
    <message>
        <source>The art reaches outside its colliders here.</source>
        <translation>在这里，图像超出了它的碰撞体。</translation>
    </message>
    <message>
        <source>A collider reaches outside its frame.</source>
        <translation>有碰撞体超出了它的帧。</translation>
    </message>
    <message>
        <source>A sprite has no collider on this frame.</source>
        <translation>有一个精灵在这一帧没有碰撞体。</translation>
    </message>
    <message>
        <source>The scene ignores this pair of collision layers.</source>
        <translation>场景忽略这一对碰撞层。</translation>
    </message>
    <message>
        <source>The overlap is so thin that it holds no pixel center.</source>
        <translation>重叠区域太窄，不包含任何像素中心。</translation>
    </message>
    <message>
        <source>The edges only touch, but they run through pixel centers.</source>
        <translation>两条边只是接触，但正好经过像素中心。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>sprite “%1”</source>
        <translation>精灵“%1”</translation>
    </message>
    <message>
        <source>asset “%1”</source>
        <translation>素材“%1”</translation>
    </message>
    <message>
        <source>key “%1”</source>
        <translation>键“%1”</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Horizontal span</source>
        <translation>水平区域</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>边框</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>圆心距</translation>
    </message>
    <message>
        <source>Exact shapes</source>
        <translation>精确形状</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>重叠</translation>
    </message>
</context>
</TS>
