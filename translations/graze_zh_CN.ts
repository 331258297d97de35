<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AuditReport</name>
    <message>
        <source>True hits</source>
        <translation>真实碰撞</translation>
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
        <translation>此方法会判为碰撞，但像素在任何位置都不重叠。</translation>
    </message>
    <message>
        <source>The pixels hit, but the method never does.</source>
        <translation>像素会重叠，但此方法在任何位置都不判为碰撞。</translation>
    </message>
    <message>
        <source>Neither the method nor the pixels ever hit.</source>
        <translation>无论按此方法还是按像素，任何位置都没有碰撞。</translation>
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
        <translation>在所有位置上，结果都与像素检测一致。</translation>
    </message>
    <message>
        <source>%1 (%2% of the method&apos;s hits)</source>
        <translation>%1（占此方法所判碰撞的 %2%）</translation>
    </message>
    <message>
        <source>%1 (%2% of the pixels&apos; hits)</source>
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
        <source>Cost is the time of one test, with a bounding box test as 1. It comes from a fixed model of the kind of shape, its vertices and the art&apos;s size, fitted once to measured times.</source>
        <translation>开销是单次检测的耗时，以一次包围盒检测为 1。它按固定的模型估算：依据形状种类、顶点数和图像大小，系数来自实测。</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>多边形</translation>
    </message>
    <message numerus="yes">
        <source>%n collider(s)</source>
        <translation>
            <numerusform>%n 个碰撞体</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitted %1 × fitted %2</source>
        <translation>拟合的%1 × 拟合的%2</translation>
    </message>
    <message>
        <source>Fitted %1 × present %2</source>
        <translation>拟合的%1 × 现有的%2</translation>
    </message>
    <message>
        <source>Present %1 × fitted %2</source>
        <translation>现有的%1 × 拟合的%2</translation>
    </message>
    <message>
        <source>Present %1 × %2</source>
        <translation>现有的%1 × %2</translation>
    </message>
    <message>
        <source>polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>%1 A polyline covers no pixel, so hits on it count as false here.</source>
        <translation>%1折线不覆盖任何像素，所以与它的碰撞在这里都算作误判。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 后面不能带值。</translation>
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
        <translation>把精灵 B 放到 A 周围的每个位置，对比一种方法与像素检测的结果。</translation>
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
        <translation>中心距</translation>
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
            <numerusform>另有 %n 对的间隙在 --margin 范围内。</numerusform>
        </translation>
    </message>
    <message>
        <source>After the file, name two different sprites or none. “%1” is alone.</source>
        <translation>请在文件名之后写两个不同的精灵名，或者都不写。现在只有“%1”。</translation>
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
        <source>“graze COMMAND --help” lists a command&apos;s options.</source>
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
        <source>auto, circle, rect, capsule or polygon. By default auto.</source>
        <translation>auto、circle、rect、capsule 或 polygon。默认为 auto。</translation>
    </message>
    <message>
        <source>The largest error for auto and polygon. By default 1.5.</source>
        <translation>auto 和 polygon 允许的最大误差。默认为 1.5。</translation>
    </message>
    <message>
        <source>Cut each image into frames of this size.</source>
        <translation>把每张图片切分为此尺寸的帧。</translation>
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
        <translation>对一张图片的所有帧合并拟合。</translation>
    </message>
    <message>
        <source>The least alpha that is opaque. By default 128.</source>
        <translation>不透明阈值：alpha 达到此值才算不透明。默认为 128。</translation>
    </message>
    <message>
        <source>A color that counts as transparent.</source>
        <translation>透明色：视为透明的颜色。</translation>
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
        <translation>播放在第 %1 个逻辑帧就结束了，因此绘制的是结束时的画面。</translation>
    </message>
    <message>
        <source>Play N ticks first.</source>
        <translation>先播放 N 个逻辑帧。</translation>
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
        <translation>逻辑帧</translation>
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
        <translation>像素是否碰撞</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>碰撞时刻</translation>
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
        <translation>播放在第 %1 个逻辑帧结束：</translation>
    </message>
    <message>
        <source>After tick %1:</source>
        <translation>第 %1 个逻辑帧之后：</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Play a scene, and list where hits begin and end.</source>
        <translation>播放场景，列出碰撞何时开始和结束。</translation>
    </message>
    <message>
        <source>Play at most N ticks, of which a second has 60.</source>
        <translation>最多播放 N 个逻辑帧（每秒 60 个）。</translation>
    </message>
    <message>
        <source>Also save the events for a spreadsheet.</source>
        <translation>同时把事件保存为电子表格可读的文件。</translation>
    </message>
    <message>
        <source>Hold W, A, S or D over these ticks, as in W:1-60. May be repeated.</source>
        <translation>在这些逻辑帧内按住 W、A、S 或 D，如 W:1-60。可多次使用。</translation>
    </message>
    <message>
        <source>The scene has no sprite named “%1”.</source>
        <translation>场景中没有名为“%1”的精灵。</translation>
    </message>
    <message>
        <source>--hold takes W, A, S or D and a range of ticks, as in W:1-60, not “%1”.</source>
        <translation>--hold 需要 W、A、S 或 D 加上逻辑帧的范围，如 W:1-60，而不是“%1”。</translation>
    </message>
    <message>
        <source>The Godot version of a .tscn file. By default 4.</source>
        <translation>.tscn 文件的 Godot 版本。默认为 4。</translation>
    </message>
    <message>
        <source>The comments in “%1” are not carried over.</source>
        <translation>“%1”中的注释不会保留。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Formats:</source>
        <translation>格式：</translation>
    </message>
    <message>
        <source>Import and export.</source>
        <translation>导入和导出。</translation>
    </message>
    <message>
        <source>Save or export the result.</source>
        <translation>保存或导出结果。</translation>
    </message>
    <message>
        <source>Draw what the editor shows.</source>
        <translation>画出编辑器中显示的内容。</translation>
    </message>
    <message>
        <source>The format to write, from the list below. By default the name&apos;s extension tells.</source>
        <translation>要写出的格式，见下表。默认由文件扩展名决定。</translation>
    </message>
    <message>
        <source>One of %1. By default the scene&apos;s, or else shape.</source>
        <translation>可选 %1。默认用场景中的方法，不适用时用 shape。</translation>
    </message>
    <message>
        <source>One of %1. By default the scene&apos;s.</source>
        <translation>可选 %1。默认用场景中的方法。</translation>
    </message>
    <message>
        <source>Keep an Aseprite file&apos;s hit and hurt layers as art.</source>
        <translation>把 Aseprite 文件中的 hit 和 hurt 图层仍当作图片。</translation>
    </message>
    <message>
        <source>The scene is out of step with its sources. Nothing was written.</source>
        <translation>场景与源文件不一致。没有写入任何文件。</translation>
    </message>
    <message>
        <source>The scene has no asset named “%1”.</source>
        <translation>场景中没有名为“%1”的素材。</translation>
    </message>
    <message>
        <source>--restore takes an old frame and a new one, as in 7:5, not “%1”.</source>
        <translation>--restore 的值应为旧帧号和新帧号，如 7:5，而不是“%1”。</translation>
    </message>
    <message>
        <source>The asset keeps no colliders of a removed frame %1.</source>
        <translation>该素材没有保留已删除的第 %1 帧的碰撞体。</translation>
    </message>
    <message>
        <source>The asset has no frame %1.</source>
        <translation>该素材没有第 %1 帧。</translation>
    </message>
    <message>
        <source>“%1” is not a Graze scene. Make one that follows it with “graze convert”, and sync that.</source>
        <translation>“%1”不是 Graze 场景。请先用“graze convert”生成与它关联的场景，再同步那个场景。</translation>
    </message>
    <message>
        <source>Also put edited tile shapes into their tilesets.</source>
        <translation>同时把改过的图块形状写回图块集。</translation>
    </message>
    <message>
        <source>Add the assets that the sources hold and the scene does not.</source>
        <translation>添加源文件里有而场景里没有的素材。</translation>
    </message>
    <message>
        <source>Link assets to this sheet, atlas, tileset or image. May be repeated.</source>
        <translation>把素材关联到这个精灵表、图集、图块集或图片。可多次使用。</translation>
    </message>
    <message>
        <source>Link each asset that has no source to its own image.</source>
        <translation>把没有源文件的素材关联到它自己的图片。</translation>
    </message>
    <message>
        <source>Stop following the sources.</source>
        <translation>取消与源文件的关联。</translation>
    </message>
    <message>
        <source>Clear the review marks of earlier syncs.</source>
        <translation>清除之前同步留下的复查标记。</translation>
    </message>
    <message>
        <source>Put a removed frame&apos;s colliders on another frame.</source>
        <translation>把已删除的帧的碰撞体放到另一帧上。</translation>
    </message>
    <message>
        <source>Drop the colliders of frames that earlier syncs removed.</source>
        <translation>丢弃之前同步时被删除的帧的碰撞体。</translation>
    </message>
    <message>
        <source>Limit the six options above to this asset. May be repeated.</source>
        <translation>以上六个选项只作用于这个素材。可多次使用。</translation>
    </message>
    <message>
        <source>Frames to review. Look at them in the editor, or clear the marks with --accept.</source>
        <translation>以下帧需要复查。可在编辑器里查看，或用 --accept 清除标记。</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Removed frames. The scene keeps their colliders until --restore or --discard.</source>
        <translation>以下帧已被删除。在使用 --restore 或 --discard 之前，场景会保留它们的碰撞体。</translation>
    </message>
    <message>
        <source>Old frame</source>
        <translation>原帧号</translation>
    </message>
    <message>
        <source>%1: frame %2 was removed. It had these colliders and points: %3.</source>
        <translation>%1：第 %2 帧已被删除，它原有这些碰撞体和点：%3。</translation>
    </message>
    <message>
        <source>%1: the animation “%2” was removed.</source>
        <translation>%1：动画“%2”已被删除。</translation>
    </message>
    <message>
        <source>No asset is linked to a file. See --link.</source>
        <translation>没有素材关联了源文件。参见 --link。</translation>
    </message>
    <message>
        <source>No source has changed.</source>
        <translation>源文件没有变化。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Reordered</source>
        <translation>顺序改变</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待复查</translation>
    </message>
    <message numerus="yes">
        <source>The sources hold %n asset(s) that the scene does not, such as “%1”. See --add-new.</source>
        <translation>
            <numerusform>源文件里还有 %n 个场景中没有的素材，如“%1”。参见 --add-new。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile has shapes already. --force fits them anew.</source>
        <translation>所有图块都已有形状。加 --force 可重新拟合。</translation>
    </message>
    <message>
        <source>Fit the tiles that have no shapes, and put those into their tilesets.</source>
        <translation>拟合还没有形状的图块，并写回它们的图块集。</translation>
    </message>
    <message>
        <source>With --write-back, also fit the tiles that have shapes.</source>
        <translation>与 --write-back 同用时，已有形状的图块也重新拟合。</translation>
    </message>
    <message>
        <source>Layers</source>
        <comment>collision layers</comment>
        <translation>碰撞层</translation>
    </message>
    <message>
        <source>“%1” has no animation named “%2”.</source>
        <translation>“%1”没有名为“%2”的动画。</translation>
    </message>
    <message>
        <source>“%1” has no collider on the layer “%2”.</source>
        <translation>“%1”在“%2”层上没有碰撞体。</translation>
    </message>
    <message>
        <source>%1 %2 can name one that it has: %3.</source>
        <translation>%1可用 %2 指定它已有的层：%3。</translation>
    </message>
    <message>
        <source>“%1” has no named animations.</source>
        <translation>“%1”没有具名动画。</translation>
    </message>
    <message>
        <source>“%1” shows frame %2, which has no collider on the layer “%3”.</source>
        <translation>“%1”当前显示第 %2 帧，该帧在“%3”层上没有碰撞体。</translation>
    </message>
    <message>
        <source>No animation has a collider on the layer “%1”.</source>
        <translation>没有哪个动画在“%1”层上有碰撞体。</translation>
    </message>
    <message>
        <source>“%1” against “%2”. Times are ms (ticks). Distances are px, from pivot to pivot.</source>
        <translation>“%1”对“%2”。时间的单位是毫秒，括号内是逻辑帧数；距离是两个轴心之间的像素数。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>an attack</comment>
        <translation>招式</translation>
    </message>
    <message>
        <source>Startup</source>
        <translation>前摇</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>后摇</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>攻击距离</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a time</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Hits at</source>
        <translation>命中区间</translation>
    </message>
    <message>
        <source>Nothing lands while the y of “%1” differs from that of “%2” by %3 px, from pivot to pivot.</source>
        <translation>“%1”与“%2”的轴心在 y 方向相差 %3 像素，在这个高度上没有招式能命中。</translation>
    </message>
    <message>
        <source>Time the moves of sprite A, and measure where they hit B.</source>
        <translation>给出精灵 A 各招式的帧数据，以及能命中 B 的位置。</translation>
    </message>
    <message>
        <source>Only this animation.</source>
        <translation>只看这个动画。</translation>
    </message>
    <message>
        <source>The layer of A&apos;s hitboxes. By default hit.</source>
        <translation>A 的攻击框所在的层，默认为 hit。</translation>
    </message>
    <message>
        <source>The layer of B&apos;s hurtboxes. By default hurt.</source>
        <translation>B 的受击框所在的层，默认为 hurt。</translation>
    </message>
    <message>
        <source>Also save the moves for a spreadsheet.</source>
        <translation>另将各招式保存为电子表格。</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>%1 takes a part of the frame as X,Y,W,H, such as 30,0,20,37, not “%2”.</source>
        <translation>%1 需要图片内的一块区域，写成 X,Y,W,H，例如 30,0,20,37，而不是“%2”。</translation>
    </message>
    <message>
        <source>Give either %1 or %2, not both.</source>
        <translation>%1 和 %2 只能选一个。</translation>
    </message>
    <message>
        <source>There is no animation named “%1”.</source>
        <translation>没有名为“%1”的动画。</translation>
    </message>
    <message>
        <source>No Aseprite file here shows a layer named “%1”. An exported sheet has no layers.</source>
        <translation>这些 Aseprite 文件中没有名为“%1”的可见图层。导出的精灵表不含图层。</translation>
    </message>
    <message>
        <source>Fit colliders to images, or to the art of a folder, scene, sheet or atlas.</source>
        <translation>为图片，或文件夹、场景、精灵表、图集中的图像拟合碰撞体。</translation>
    </message>
    <message>
        <source>Upright shapes on whole pixels, inside the frame, as symmetric as the art.</source>
        <translation>形状不旋转、对齐像素、不超出图片，图像对称时形状也对称。</translation>
    </message>
    <message>
        <source>The same, and they meet the frame&apos;s border exactly where the art does.</source>
        <translation>同上，并且图像在哪里贴着图片边缘，形状就恰好在哪里贴边。</translation>
    </message>
    <message>
        <source>Fit each frame without regard to the others.</source>
        <translation>每一帧单独拟合，不考虑其他帧。</translation>
    </message>
    <message>
        <source>Fit only the frames of this animation. May be repeated.</source>
        <translation>只拟合这个动画的帧。可以重复使用。</translation>
    </message>
    <message>
        <source>Leave this part of each frame out. May be repeated.</source>
        <translation>排除每一帧的这块区域。可以重复使用。</translation>
    </message>
    <message>
        <source>Leave out all but this part of each frame.</source>
        <translation>只拟合每一帧的这块区域。</translation>
    </message>
    <message>
        <source>Leave this layer of an Aseprite file out. May be repeated.</source>
        <translation>排除 Aseprite 文件的这个图层。可以重复使用。</translation>
    </message>
    <message>
        <source>Name the colliders, and replace only those of this name.</source>
        <translation>为碰撞体命名，并且只替换同名的碰撞体。</translation>
    </message>
    <message>
        <source>The collision layer of the colliders.</source>
        <translation>碰撞体所在的碰撞层。</translation>
    </message>
    <message numerus="yes">
        <source>Fitted %n asset(s). The largest error is %1 px, in %2.</source>
        <translation>
            <numerusform>已拟合 %n 个素材。最大误差为 %1 像素，出现在 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is an asset, and “%1” is a sprite of it.</source>
        <translation>这是素材的名称；使用它的精灵有“%1”。</translation>
    </message>
    <message>
        <source>Write nothing, and exit with 1, if a scene needs a sync or an export.</source>
        <translation>场景需要同步或重新导出时，不写任何文件，并以状态 1 退出。</translation>
    </message>
    <message>
        <source>A table of contacts is of the whole scene, so it takes no --asset.</source>
        <translation>碰撞列表针对整个场景，不能与 --asset 同用。</translation>
    </message>
    <message>
        <source>Export only this asset, with its pivot at the origin.</source>
        <translation>只导出这个素材，轴心位于原点。</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>已过期：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n files are up to date.</source>
        <translation>
            <numerusform>%n 个文件已是最新。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene has no saved exports. Add one with “graze convert SCENE OUT --remember”, or with File &gt; Export in the editor.</source>
        <translation>场景中没有保存的导出项。请用“graze convert SCENE OUT --remember”添加，或在编辑器中选择“文件 &gt; 导出”。</translation>
    </message>
    <message>
        <source>The exports are out of step with the scene. Nothing was written.</source>
        <translation>导出的文件与场景不一致。未写入任何文件。</translation>
    </message>
    <message>
        <source>Nothing was written: no export made “%1”, or it was edited since. --force replaces it.</source>
        <translation>未写入任何文件：“%1”不是导出生成的，或在导出后被改过。加 --force 可覆盖。</translation>
    </message>
    <message>
        <source>Make the scene&apos;s saved exports again, and rewrite the files that change.</source>
        <translation>重新执行场景中保存的导出项，只重写有变化的文件。</translation>
    </message>
    <message>
        <source>Cut polygons into pieces that Box2D 3 keeps at this scale.</source>
        <translation>把多边形切成 Box2D 3 在此比例下能接受的凸块。</translation>
    </message>
    <message>
        <source>Write OUT by filling in this Mustache template.</source>
        <translation>用这个 Mustache 模板生成 OUT。</translation>
    </message>
    <message>
        <source>In a template, y grows upward.</source>
        <translation>模板中 y 轴向上。</translation>
    </message>
    <message>
        <source>In a template, lengths are in units of so many pixels.</source>
        <translation>模板中一个长度单位等于多少像素。</translation>
    </message>
    <message>
        <source>Tiles without shapes that have this property fill their cell. May be repeated.</source>
        <translation>带有这个属性且没有形状的图块填满所在的格子。可多次使用。</translation>
    </message>
    <message>
        <source>Bring in changed art and maps, and keep colliders with their pictures.</source>
        <translation>同步改动过的美术文件和地图，让碰撞体跟随各自的画面。</translation>
    </message>
    <message>
        <source>Save the solid as loops, the default, or as few rectangles.</source>
        <translation>把实体保存为闭合轮廓（默认）或少量矩形。</translation>
    </message>
    <message>
        <source>Nothing that stands still has a collider on the layer “%1”.</source>
        <translation>不运动的精灵在碰撞层“%1”上都没有碰撞体。</translation>
    </message>
    <message>
        <source>--layer can name another: %1.</source>
        <translation>可用 --layer 指定其他碰撞层：%1。</translation>
    </message>
    <message>
        <source>Merge a level&apos;s solids, and find its cracks, ledges and leaks.</source>
        <translation>合并关卡的实体，找出缝隙、台阶和缺口。</translation>
    </message>
    <message>
        <source>The collision layer that is solid. By default the scene&apos;s, or “default”.</source>
        <translation>作为实体的碰撞层。默认取场景的设置，否则为“default”。</translation>
    </message>
    <message>
        <source>The largest crack or ledge. By default the scene&apos;s, or 2.</source>
        <translation>缝隙或台阶的最大尺寸。默认取场景的设置，否则为 2。</translation>
    </message>
    <message>
        <source>Also find where this sprite can get to. That ignores gravity.</source>
        <translation>同时找出这个精灵能到达哪里。不考虑重力。</translation>
    </message>
    <message>
        <source>Exit with status 1 if there is a finding.</source>
        <translation>发现问题时以状态 1 退出。</translation>
    </message>
    <message>
        <source>Save the merged solid as a scene or an export.</source>
        <translation>把合并后的实体保存为场景或导出文件。</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>台阶</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>缝隙</translation>
    </message>
    <message>
        <source>The solid of the layer “%1”:</source>
        <translation>碰撞层“%1”的实体：</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>连通块</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>孔洞</translation>
    </message>
    <message>
        <source>Polylines</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>No findings at a tolerance of %1 px.</source>
        <translation>容差为 %1 px，没有发现问题。</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) at a tolerance of %1 px.</source>
        <translation>
            <numerusform>容差为 %1 px，发现 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” can leave the world through these, nearest first:</source>
        <translation>“%1”能从这些缺口跑出世界，由近到远：</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>“%1” just fails to get through these:</source>
        <translation>“%1”差一点就能通过这些通道：</translation>
    </message>
    <message>
        <source>Too narrow by</source>
        <translation>还差</translation>
    </message>
    <message>
        <source>“%1” stands in the solid, so it starts from the nearest free place, (%2, %3) px away.</source>
        <translation>“%1”陷在实体里，因此从最近的空位出发，位移为 (%2, %3) px。</translation>
    </message>
    <message>
        <source>This ignores gravity: “%1” moves as if it could fly.</source>
        <translation>不考虑重力：“%1”就像会飞一样移动。</translation>
    </message>
    <message>
        <source>Save this export in the scene that it is made of, for “graze export”.</source>
        <translation>把这项导出保存到它的来源场景中，供“graze export”使用。</translation>
    </message>
    <message>
        <source>%1 more of this tile</source>
        <translation>同一图块还有 %1 处</translation>
    </message>
    <message>
        <source>The exports follow the changed sources. The scene&apos;s own file is left as it is.</source>
        <translation>导出已跟随改动后的源文件。场景文件本身保持不变。</translation>
    </message>
    <message>
        <source>--solid-layer takes a layer of the map, and --solid-property a property of its tiles.</source>
        <translation>--solid-layer 可指定地图的图层，--solid-property 可指定图块的属性。</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Let a saved export also replace files that no export made.</source>
        <translation>允许已保存的导出覆盖不是由导出生成的文件。</translation>
    </message>
    <message>
        <source>--remember needs a Graze scene to read, and an export for a game as OUT.</source>
        <translation>--remember 要求输入是 Graze 场景，且 OUT 是供游戏使用的导出文件。</translation>
    </message>
    <message>
        <source>A saved export takes no --method.</source>
        <translation>已保存的导出不能带 --method。</translation>
    </message>
    <message>
        <source>This layer of a map is solid: its objects, or its tiles without shapes. May be repeated.</source>
        <translation>把地图的这个图层作为实体：其中的对象，或没有形状的图块。可多次使用。</translation>
    </message>
    <message>
        <source>%1 takes two numbers within ±%2, as in 40,-12.5, not “%3”.</source>
        <translation>%1 需要两个 ±%2 以内的数，例如 40,-12.5，而不是“%3”。</translation>
    </message>
    <message>
        <source>No sprite has a collider on the layer “%1”.</source>
        <translation>没有精灵在碰撞层“%1”上有碰撞体。</translation>
    </message>
    <message>
        <source>Nothing is in the way.</source>
        <translation>路径上没有障碍。</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Fraction</source>
        <comment>of a cast&apos;s way</comment>
        <translation>行程比例</translation>
    </message>
    <message>
        <source>Distance</source>
        <comment>along a cast&apos;s way</comment>
        <translation>距离</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>where a cast hits</comment>
        <translation>命中点</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Give --from and --to for a ray, or else --sprite and --by.</source>
        <translation>射线检测请给出 --from 和 --to；投射精灵请给出 --sprite 和 --by。两组只能选一组。</translation>
    </message>
    <message>
        <source>Send a ray or a sprite along a straight line, and list what it hits.</source>
        <translation>沿直线投射一条射线或一个精灵，列出命中的精灵。</translation>
    </message>
    <message>
        <source>Where the ray starts.</source>
        <translation>射线的起点。</translation>
    </message>
    <message>
        <source>Where the ray ends.</source>
        <translation>射线的终点。</translation>
    </message>
    <message>
        <source>Send this sprite in place of a ray.</source>
        <translation>投射这个精灵，而不是射线。</translation>
    </message>
    <message>
        <source>How far the sprite moves.</source>
        <translation>精灵的位移。</translation>
    </message>
    <message>
        <source>Hit only colliders on this layer. May be repeated.</source>
        <translation>只检测此碰撞层上的碰撞体。可多次指定。</translation>
    </message>
    <message>
        <source>Pass through this sprite. May be repeated.</source>
        <translation>跳过这个精灵。可多次指定。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在绘制</translation>
    </message>
    <message>
        <source>%1 takes a range such as %2, not “%3”.</source>
        <translation>%1 需要一个范围，如 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>--pair takes the names of two sprites, as in ship,rock, not “%1”.</source>
        <translation>--pair 需要两个精灵的名称，如 ship,rock，而不是“%1”。</translation>
    </message>
    <message>
        <source>Explain these two sprites. By default the pair that the editor opens with.</source>
        <translation>讲解这两个精灵。默认是编辑器打开场景时讲解的那一对。</translation>
    </message>
    <message>
        <source>Draw these ticks of the run, as a GIF or as numbered frames.</source>
        <translation>把这一段逻辑帧绘制为 GIF 或序列帧。</translation>
    </message>
    <message>
        <source>Play the animation so many times as fast.</source>
        <translation>动画的播放倍速。</translation>
    </message>
    <message>
        <source>Leave out the explanation.</source>
        <translation>不绘制讲解。</translation>
    </message>
    <message>
        <source>%1 and %2 do not go together.</source>
        <translation>%1 和 %2 不能同时使用。</translation>
    </message>
    <message>
        <source>A GIF has a background. For --art-only, write numbered PNG frames.</source>
        <translation>GIF 带有背景。要用 --art-only，请输出 PNG 序列帧。</translation>
    </message>
    <message>
        <source>A and B must be two different sprites.</source>
        <translation>A 和 B 必须是两个不同的精灵。</translation>
    </message>
    <message>
        <source>%1 has no use for %2.</source>
        <translation>%1 用不到 %2。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>of code</comment>
        <translation>行号</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Run a textbook algorithm, and list its steps.</source>
        <translation>运行教科书式的算法，并列出每一步。</translation>
    </message>
    <message>
        <source>On the sprites A and B: %1. On A and a ray: %2. On all sprites: %3.</source>
        <translation>用于精灵 A 和 B：%1。用于 A 和一条射线：%2。用于全部精灵：%3。</translation>
    </message>
    <message>
        <source>How far B moves, for shape-cast.</source>
        <translation>B 的位移，用于 shape-cast。</translation>
    </message>
    <message>
        <source>The side of the grid&apos;s cells. By default it suits the sprites.</source>
        <translation>网格单元的边长。默认按精灵的大小选取。</translation>
    </message>
    <message>
        <source>List at most so many steps. By default 5000.</source>
        <translation>最多列出多少步。默认 5000。</translation>
    </message>
    <message>
        <source>Print the test as a whole program, in one of %1.</source>
        <translation>把这项检测输出为完整的程序，语言可选 %1。</translation>
    </message>
    <message>
        <source>“%1” exists already. -o gives another name, and --force replaces it.</source>
        <translation>“%1”已存在。可用 -o 另取名字，或用 --force 覆盖。</translation>
    </message>
    <message>
        <source>Fill in its function, and test it:</source>
        <translation>写好其中的函数，然后这样测试：</translation>
    </message>
    <message>
        <source>The end of its standard error:</source>
        <translation>它的标准错误的最后几行：</translation>
    </message>
    <message>
        <source>A small case that fails: %1</source>
        <translation>一个出错的简单用例：%1</translation>
    </message>
    <message>
        <source>Test your own collision function, in any language.</source>
        <translation>测试你自己写的碰撞函数，语言不限。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>The right answer to an exact touch. By default either.</source>
        <translation>恰好接触时的正确答案。默认为 either，即两种都算对。</translation>
    </message>
    <message>
        <source>Save the failing case as a scene, or name the starter.</source>
        <translation>把出错的用例保存为场景，或指定起始代码的文件名。</translation>
    </message>
    <message>
        <source>Exit with status 1 if an answer is wrong.</source>
        <translation>有答案出错时以状态 1 退出。</translation>
    </message>
    <message>
        <source>The longest that one run of the command may take. By default 10.</source>
        <translation>命令每次运行的时限。默认为 10。</translation>
    </message>
    <message>
        <source>Another number gives other cases. By default 1.</source>
        <translation>换一个数就得到另一批用例。默认为 1。</translation>
    </message>
    <message>
        <source>Write a program to fill in, in one of %1.</source>
        <translation>生成一份待填写的起始代码，语言为 %1 之一。</translation>
    </message>
    <message>
        <source>Let the starter replace a file.</source>
        <translation>允许起始代码覆盖已有文件。</translation>
    </message>
    <message>
        <source>There is no step %1: the algorithm&apos;s steps here go from 1 to %2.</source>
        <translation>没有第 %1 步：算法在这里的步骤是 1 到 %2。</translation>
    </message>
    <message>
        <source>Show this algorithm as the Lab does, or none. By default the scene&apos;s.</source>
        <translation>像实验室那样显示这个算法，none 表示不显示。默认是场景指定的算法。</translation>
    </message>
    <message>
        <source>Show this step of it. By default the last.</source>
        <translation>显示算法的这一步。默认是最后一步。</translation>
    </message>
    <message>
        <source>Draw these steps, as a GIF or as numbered frames.</source>
        <translation>把这些步骤绘制为 GIF 或序列帧。</translation>
    </message>
    <message>
        <source>%1 needs a GIF or %2.</source>
        <translation>%1 需要输出 GIF，或与 %2 一起使用。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>达成</translation>
    </message>
    <message>
        <source>There are no answers, which are .graze files, in “%1”.</source>
        <translation>“%1”中没有作业（.graze 文件）。</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>正在批改</translation>
    </message>
    <message>
        <source>Check students&apos; scenes, or folders of them, against the goals of a lesson.</source>
        <translation>按一课的目标批改学生的场景，或整个文件夹的场景。</translation>
    </message>
    <message>
        <source>Also save the marks for a spreadsheet.</source>
        <translation>同时把成绩保存为电子表格。</translation>
    </message>
    <message>
        <source>Copy a folder of lessons, with their art, into a new folder to hand out.</source>
        <translation>把课程文件夹连同图片复制到新文件夹，以便分发。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Name one lesson&apos;s file, and then its answers.</source>
        <translation>“%1”是文件夹。请先给出某一课的文件，再给出它的作业。</translation>
    </message>
    <message>
        <source>See what hits:</source>
        <translation>查看碰撞：</translation>
    </message>
    <message>
        <source>Get hitboxes and levels right:</source>
        <translation>做好判定框和关卡：</translation>
    </message>
    <message>
        <source>Bring art in, and send colliders to a game:</source>
        <translation>导入素材，把碰撞体导出到游戏：</translation>
    </message>
    <message>
        <source>Learn and teach:</source>
        <translation>学习与教学：</translation>
    </message>
    <message>
        <source>Whether the world&apos;s edge stops the body: open, wall or open-below.</source>
        <translation>世界边界是否挡住角色：open、wall 或 open-below。</translation>
    </message>
    <message>
        <source>FILE is a scene, a map, a sheet, an image, or a folder of numbered frames:</source>
        <translation>FILE 可以是场景、地图、精灵表、图片，或一组带编号的帧所在的文件夹：</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>To run it:</source>
        <translation>运行方法：</translation>
    </message>
    <message>
        <source>An overlap no deeper than this, in pixels, is only a touch, and a touch is no hit.</source>
        <translation>重叠深度不超过这个值（像素）只算接触，接触不算碰撞。</translation>
    </message>
    <message>
        <source>Shorter distances are rounding errors.</source>
        <translation>比这更短的距离视为舍入误差。</translation>
    </message>
    <message>
        <source>A point or a direction. x grows to the right, and y grows down.</source>
        <translation>点或方向。x 轴向右，y 轴向下。</translation>
    </message>
    <message>
        <source>Negative when they are apart.</source>
        <translation>两者分离时为负。</translation>
    </message>
    <message>
        <source>Moving the second shape along it parts the two.</source>
        <translation>第二个形状沿它移动，两者就会分开。</translation>
    </message>
    <message>
        <source>Does the left one reach past the start of the right one? Height is ignored: the classic mistake.</source>
        <translation>左边那个是否越过了右边那个的左端？完全不看高度，这是经典的错误写法。</translation>
    </message>
    <message>
        <source>The classic test computes in 32-bit floats, and their rounding can change the verdict.</source>
        <translation>经典写法用 32 位浮点数计算，舍入可能改变结果。</translation>
    </message>
    <message>
        <source>The picture&apos;s rectangle in whole pixels. Fractions are cut off, and rotation is ignored.</source>
        <translation>图片所占的整数像素矩形。小数直接截断，也不考虑旋转。</translation>
    </message>
    <message>
        <source>Two boxes hit if they overlap both along x and along y.</source>
        <translation>两个包围盒在 x 轴和 y 轴上都重叠，才算碰撞。</translation>
    </message>
    <message>
        <source>The radius is half the longer side. Unless the picture is square, the circle is off center.</source>
        <translation>半径取长边的一半。图片不是正方形时，圆心会偏。</translation>
    </message>
    <message>
        <source>Two circles hit if their centers are closer than the sum of their radii.</source>
        <translation>圆心距小于半径和，两个圆就发生碰撞。</translation>
    </message>
    <message>
        <source>One bit for each pixel, set where the picture has a #. A row&apos;s lowest bit is its leftmost pixel.</source>
        <translation>每个像素占一位，图中的 # 记为 1。每行的最低位是最左边的像素。</translation>
    </message>
    <message>
        <source>The bits of the world&apos;s row y, from column x rightward.</source>
        <translation>取出世界坐标中从 (x, y) 向右的一串位。</translation>
    </message>
    <message>
        <source>Line up the rows that both have, and AND them. A bit that is left is a pixel that both cover.</source>
        <translation>把两者共有的行对齐后按位与。结果中的 1 就是两者都覆盖的像素。</translation>
    </message>
    <message>
        <source>Clamping the center to the box gives the box&apos;s nearest point.</source>
        <translation>把圆心限制在矩形范围内，就得到矩形上的最近点。</translation>
    </message>
    <message>
        <source>The center is inside, so the way out is through the nearest side.</source>
        <translation>圆心在矩形内，从最近的一条边推出。</translation>
    </message>
    <message>
        <source>A rectangle, turned clockwise about its center.</source>
        <translation>绕中心顺时针旋转的矩形。</translation>
    </message>
    <message>
        <source>In its own coordinates the rectangle is upright. Test there, and turn the normal back.</source>
        <translation>矩形在自己的局部坐标系里是轴对齐的。在那里检测，再把法线转回来。</translation>
    </message>
    <message>
        <source>Here the rectangle is the second of the pair, so its way out is the opposite one.</source>
        <translation>这一对里矩形排第二，所以推出方向要取反。</translation>
    </message>
    <message>
        <source>The point of the segment from p to q that is nearest to the given one.</source>
        <translation>线段 pq 上离给定点最近的点。</translation>
    </message>
    <message>
        <source>Send a ray from the point to the right. From inside, it crosses an odd number of edges.</source>
        <translation>从该点向右发出射线。穿过的边数为奇数，点就在内部。</translation>
    </message>
    <message>
        <source>One end must be below the ray and the other not, so that a corner is not counted twice.</source>
        <translation>必须恰有一端在射线下方，这样顶点不会被数两次。</translation>
    </message>
    <message>
        <source>A point on an edge only touches.</source>
        <translation>点落在边上只算接触。</translation>
    </message>
    <message>
        <source>A convex polygon, its core, grown by a radius. A circle&apos;s core is one point, and a capsule&apos;s two.</source>
        <translation>形状由一个凸多边形（内核）向外扩张一个半径而成。圆的内核是一个点，胶囊体的是两个点。</translation>
    </message>
    <message>
        <source>The direction at a right angle to each edge of the two cores.</source>
        <translation>两个内核每条边的法线。</translation>
    </message>
    <message>
        <source>Where the shape&apos;s shadow on the axis starts and ends.</source>
        <translation>形状在轴上投影的起点和终点。</translation>
    </message>
    <message>
        <source>A round shape needs one more axis: the line through the nearest corners of the cores.</source>
        <translation>带圆弧的形状还需要一条轴：两个内核最近顶点的连线。</translation>
    </message>
    <message>
        <source>Convex shapes hit if their shadows overlap on every axis. The least overlap is the depth.</source>
        <translation>两个凸形在每条轴上的投影都重叠，才算碰撞。最小的重叠量就是穿透深度。</translation>
    </message>
    <message>
        <source>How far b must move along the axis, either way, to clear a.</source>
        <translation>b 沿这条轴正向或反向要移动多远才能离开 a。</translation>
    </message>
    <message>
        <source>One separating axis is enough.</source>
        <translation>找到一条分离轴就够了。</translation>
    </message>
    <message>
        <source>One side of the convex hull of sorted points (Andrew&apos;s monotone chain).</source>
        <translation>求已排序点集的半个凸包（Andrew 单调链算法）。</translation>
    </message>
    <message>
        <source>Every point of a minus every point of b: all the moves of b after which the two meet.</source>
        <translation>a 的每个点减去 b 的每个点，得到能让两者相遇的 b 的全部位移。</translation>
    </message>
    <message>
        <source>How deep a point is inside a shape, and its shortest way out.</source>
        <translation>点陷入形状的深度，以及最短的推出方向。</translation>
    </message>
    <message>
        <source>Two shapes hit if the origin is inside their Minkowski difference.</source>
        <translation>原点在闵可夫斯基差内部，两个形状就发生碰撞。</translation>
    </message>
    <message>
        <source>The support point: the farthest point in a direction of the cores&apos; Minkowski difference, a - b.</source>
        <translation>支撑点：两个内核的闵可夫斯基差 a - b 在给定方向上最远的点。</translation>
    </message>
    <message>
        <source>To the origin. Its length is the distance between the cores.</source>
        <translation>离原点最近的点，其长度就是两个内核的距离。</translation>
    </message>
    <message>
        <source>GJK walks a simplex of support points toward the origin, and never builds the whole difference.</source>
        <translation>GJK 让支撑点组成的单纯形逐步逼近原点，不必求出整个闵可夫斯基差。</translation>
    </message>
    <message>
        <source>Nothing is nearer to the origin.</source>
        <translation>没有离原点更近的点了。</translation>
    </message>
    <message>
        <source>If the triangle holds the origin, the cores overlap.</source>
        <translation>三角形包含原点，说明两个内核重叠。</translation>
    </message>
    <message>
        <source>Otherwise go on with its edge that is nearest to the origin.</source>
        <translation>否则保留离原点最近的那条边，继续迭代。</translation>
    </message>
    <message>
        <source>The cores meet, but GJK cannot tell how deep. If the difference ends at the origin, it is a touch.</source>
        <translation>内核相遇了，但 GJK 不知道有多深。如果原点正好在闵可夫斯基差的边界上，就只算接触。</translation>
    </message>
    <message>
        <source>EPA grows GJK&apos;s simplex until it finds the edge of the difference that is nearest to the origin.</source>
        <translation>EPA 不断扩展 GJK 的单纯形，直到找出闵可夫斯基差上离原点最近的边。</translation>
    </message>
    <message>
        <source>The cores are apart, so only the radii can overlap.</source>
        <translation>两个内核是分离的，只有半径部分可能重叠。</translation>
    </message>
    <message>
        <source>Find the polygon&apos;s edge that is nearest to the origin.</source>
        <translation>找出多边形上离原点最近的边。</translation>
    </message>
    <message>
        <source>If nothing lies beyond it, it gives the depth. Otherwise push it out to the support point.</source>
        <translation>如果它外面没有别的点，就由它得出穿透深度；否则把它扩展到支撑点。</translation>
    </message>
    <message>
        <source>How much of the move lies before the hit, from 0 to 1.</source>
        <translation>碰撞前走过的比例，从 0 到 1。</translation>
    </message>
    <message>
        <source>It points away from the surface that was hit.</source>
        <translation>从被撞的表面指向外侧。</translation>
    </message>
    <message>
        <source>A box is where two slabs cross. The ray hits if it has entered both before it leaves either.</source>
        <translation>包围盒是两块平板的交集。射线在离开任何一块之前已进入两块，就算命中。</translation>
    </message>
    <message>
        <source>A hair smaller, so that a ray that only grazes it misses.</source>
        <translation>稍微缩小一点，这样擦边而过的射线不算命中。</translation>
    </message>
    <message>
        <source>A ray that starts inside enters through no side.</source>
        <translation>起点在内部的射线不经过任何一条边进入。</translation>
    </message>
    <message>
        <source>A ray that runs along the slab is always in it, or never.</source>
        <translation>射线与平板平行时，要么始终在里面，要么始终在外面。</translation>
    </message>
    <message>
        <source>The ray is at start + move * t. It is on the circle where a*t*t + 2*b*t + c = 0.</source>
        <translation>射线上的点是 start + move * t。它落在圆上时满足 a*t*t + 2*b*t + c = 0。</translation>
    </message>
    <message>
        <source>This is b*b - a*c, in a form that keeps its precision far from the circle.</source>
        <translation>这就是判别式 b*b - a*c，这样写在离圆很远时也不丢精度。</translation>
    </message>
    <message>
        <source>It moves away, or passes by.</source>
        <translation>正在远离，或从旁边经过。</translation>
    </message>
    <message>
        <source>Sweeping b past a is the same as sending a point through their Minkowski difference.</source>
        <translation>让 b 扫过 a，等价于让一个点穿过两者的闵可夫斯基差。</translation>
    </message>
    <message>
        <source>Conservative advancement: they cannot hit before this gap has closed, so skip ahead to then.</source>
        <translation>保守推进：间隙闭合之前不可能碰撞，所以直接跳到那一刻。</translation>
    </message>
    <message>
        <source>“%1” is large, so this is only a part of its mask, chosen to give the same verdict.</source>
        <translation>“%1”太大，这里只截取了掩码的一部分，检测结果不变。</translation>
    </message>
    <message>
        <source>The circle is “%1”, and the rectangle is “%2”.</source>
        <translation>圆是“%1”，矩形是“%2”。</translation>
    </message>
    <message>
        <source>The point is the center of “%1”, and the polygon is “%2”.</source>
        <translation>点是“%1”的中心，多边形是“%2”。</translation>
    </message>
    <message>
        <source>a is “%1”, which stands still, and b is “%2”, which moves.</source>
        <translation>a 是静止的“%1”，b 是移动的“%2”。</translation>
    </message>
    <message>
        <source>a is “%1”, and b is “%2”.</source>
        <translation>a 是“%1”，b 是“%2”。</translation>
    </message>
    <message>
        <source>The ray is tested against “%1”.</source>
        <translation>检测射线是否命中“%1”。</translation>
    </message>
    <message>
        <source>The depth and the normal, as a test such as SAT finds them.</source>
        <translation>穿透深度和法线，可由 SAT 等检测求得。</translation>
    </message>
    <message>
        <source>The way out, or minimum translation vector. Add it to b&apos;s position.</source>
        <translation>最小平移向量（MTV）。把它加到 b 的位置上即可。</translation>
    </message>
    <message>
        <source>Mirror the part of the velocity that points into the surface. Turning one that leaves would stick.</source>
        <translation>把速度中指向表面的分量反向。已经在远离时不能再反向，否则会卡住。</translation>
    </message>
    <message>
        <source>Drop the part of the velocity that points into the surface, and keep the part along it.</source>
        <translation>去掉速度中指向表面的分量，保留沿表面的分量。</translation>
    </message>
    <message>
        <source>1 / mass, or 0 for what cannot be moved.</source>
        <translation>质量的倒数；推不动的物体为 0。</translation>
    </message>
    <message>
        <source>1 bounces back at full speed, and 0 not at all.</source>
        <translation>1 表示按原速弹开，0 表示完全不弹。</translation>
    </message>
    <message>
        <source>If both can move, each goes half of the way out.</source>
        <translation>两者都能动时，各退一半。</translation>
    </message>
    <message>
        <source>If they are closing, they get equal and opposite impulses along the normal, so momentum is kept.</source>
        <translation>两者正在靠近时，沿法线受到大小相等、方向相反的冲量，因此动量守恒。</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>The sprites as objects, and their colliders in the tileset.</source>
        <translation>精灵导出为对象，碰撞体写入图块集。</translation>
    </message>
    <message>
        <source>For any engine: each frame&apos;s colliders, measured from the pivot.</source>
        <translation>适用于任何引擎：每一帧的碰撞体，坐标相对于轴心。</translation>
    </message>
    <message>
        <source>Graze scene</source>
        <translation>Graze 场景</translation>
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
        <source>Tiled tileset in JSON</source>
        <translation>JSON 格式的 Tiled 图块集</translation>
    </message>
    <message>
        <source>Aseprite sheet or atlas in JSON</source>
        <translation>JSON 格式的 Aseprite 精灵表或图集</translation>
    </message>
    <message>
        <source>Atlas in XML</source>
        <translation>XML 图集</translation>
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
        <source>Cocos sprite sheet</source>
        <translation>Cocos 精灵表</translation>
    </message>
    <message>
        <source>libGDX or Spine atlas</source>
        <translation>libGDX 或 Spine 图集</translation>
    </message>
    <message>
        <source>The assets as tiles, with their colliders. Tiles of one tileset keep their IDs and all else.</source>
        <translation>把素材导出为图块，带碰撞体。来自同一图块集的图块保留 ID 及其他所有内容。</translation>
    </message>
    <message>
        <source>Aseprite file</source>
        <translation>Aseprite 文件</translation>
    </message>
    <message>
        <source>Image, still or animated</source>
        <translation>图片或动图</translation>
    </message>
    <message>
        <source>Folder of numbered frames</source>
        <translation>序列帧文件夹</translation>
    </message>
    <message>
        <source>A scene for each asset, with its bodies, boxes and animations. Save it inside your Godot project.</source>
        <translation>每个素材一个场景，带有物体、判定框和动画。请保存到你的 Godot 项目中。</translation>
    </message>
    <message>
        <source>Godot 4 tile set</source>
        <translation>Godot 4 图块集</translation>
    </message>
    <message>
        <source>The tiles, or the frames of a sheet, with their colliders. Save it inside your Godot project.</source>
        <translation>各图块或精灵表的各帧，以及它们的碰撞体。请保存到你的 Godot 项目中。</translation>
    </message>
    <message>
        <source>LDtk project or level</source>
        <translation>LDtk 项目或关卡</translation>
    </message>
    <message>
        <source>Phaser bodies</source>
        <translation>Phaser 刚体</translation>
    </message>
    <message>
        <source>A Matter body for each frame. Phaser loads them as it loads PhysicsEditor&apos;s.</source>
        <translation>每一帧一个 Matter 刚体。Phaser 像加载 PhysicsEditor 的文件那样加载它们。</translation>
    </message>
    <message>
        <source>Lua module for LÖVE</source>
        <translation>用于 LÖVE 的 Lua 模块</translation>
    </message>
    <message>
        <source>The colliders, and functions that place them, test them and attach them to love.physics bodies.</source>
        <translation>碰撞体，以及放置它们、检测它们、把它们装到 love.physics 刚体上的函数。</translation>
    </message>
    <message>
        <source>Python module for pygame and pymunk</source>
        <translation>用于 pygame 和 pymunk 的 Python 模块</translation>
    </message>
    <message>
        <source>The colliders, and functions that place them, test them and attach them to pymunk bodies.</source>
        <translation>碰撞体，以及放置它们、检测它们、把它们装到 pymunk 刚体上的函数。</translation>
    </message>
    <message>
        <source>Your own template</source>
        <translation>自定义模板</translation>
    </message>
    <message>
        <source>For any engine: fills in a Mustache file with the assets, colliders and sprites.</source>
        <translation>适用于任何引擎：用素材、碰撞体和精灵填充一个 Mustache 文件。</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>two sprites</source>
        <translation>两个精灵</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 到 %2 之间</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>不小于 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>不大于 %1</translation>
    </message>
    <message>
        <source>Play until a hit of %1</source>
        <translation>播放到%1发生碰撞</translation>
    </message>
    <message>
        <source>Play until a false hit of %1</source>
        <translation>播放到%1出现误判</translation>
    </message>
    <message>
        <source>Play until a hit of %1 ends</source>
        <translation>播放到%1的碰撞结束</translation>
    </message>
    <message>
        <source>Play until a hit of %1 sticks</source>
        <translation>播放到%1卡住</translation>
    </message>
    <message numerus="yes">
        <source>Play %n tick(s) without a hit of %1</source>
        <translation>
            <numerusform>播放 %n 个逻辑帧，%1不发生碰撞</numerusform>
        </translation>
    </message>
    <message>
        <source>Play until the run ends</source>
        <translation>播放到结束</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1，共 %2 次</translation>
    </message>
    <message>
        <source>%1, by tick %2</source>
        <translation>%1，限 %2 个逻辑帧之内</translation>
    </message>
    <message>
        <source>Get the error of %1 down to %2 px</source>
        <translation>把%1的误差降到 %2 像素以内</translation>
    </message>
    <message numerus="yes">
        <source>%1, with at most %n vertices</source>
        <translation>
            <numerusform>%1，顶点不超过 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Step “%1” to its end</source>
        <translation>单步走完“%1”</translation>
    </message>
    <message>
        <source>Step “%1” to a hit</source>
        <translation>单步走完“%1”，结果为碰撞</translation>
    </message>
    <message>
        <source>Step “%1” to its end, without a hit</source>
        <translation>单步走完“%1”，结果为不碰撞</translation>
    </message>
    <message>
        <source>%1, under “%2”</source>
        <translation>在“%2”方法下，%1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Move %1 apart</source>
        <translation>让%1分离</translation>
    </message>
    <message>
        <source>Make %1 just touch</source>
        <translation>让%1刚好接触</translation>
    </message>
    <message>
        <source>Make %1 overlap</source>
        <translation>让%1重叠</translation>
    </message>
    <message>
        <source>Find a false hit of %1 under “%2”</source>
        <translation>在“%2”方法下，找出%1的一处误判</translation>
    </message>
    <message>
        <source>Find a miss of %1 under “%2”</source>
        <translation>在“%2”方法下，找出%1的一处漏判</translation>
    </message>
    <message>
        <source>%1 of %2: make it %3</source>
        <translation>调整%2的%1，目标：%3</translation>
    </message>
    <message>
        <source>Choose “%1” (key %2)</source>
        <translation>选择“%1”（按 %2）</translation>
    </message>
    <message>
        <source>Do %1 hit under “%2”?</source>
        <translation>在“%2”方法下，%1会判为碰撞吗？</translation>
    </message>
    <message>
        <source>%1 of %2: what is it?</source>
        <translation>%2的%1是多少？</translation>
    </message>
    <message>
        <source>Type the number</source>
        <translation>请输入数字</translation>
    </message>
    <message>
        <source>Choose the right answer</source>
        <translation>请选出正确答案</translation>
    </message>
    <message>
        <source>Aim so that %1 is hit first</source>
        <translation>调整方向，最先命中%1</translation>
    </message>
    <message>
        <source>Aim past %1</source>
        <translation>调整方向，避开%1</translation>
    </message>
    <message>
        <source>Mend the level&apos;s faults</source>
        <translation>修好关卡的问题</translation>
    </message>
    <message>
        <source>Get the level&apos;s faults down to %1</source>
        <translation>把关卡的问题减少到 %1 个</translation>
    </message>
    <message numerus="yes">
        <source>Now %1 px, with %n vertices</source>
        <translation>
            <numerusform>当前 %1 像素，%n 个顶点</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 px</source>
        <translation>当前 %1 像素</translation>
    </message>
    <message>
        <source>%1 of %2 so far</source>
        <translation>目前 %1/%2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>faults</comment>
        <translation>还剩 %1 个</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>当前 %1</translation>
    </message>
    <message>
        <source>No hit</source>
        <translation>不碰撞</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>穿透深度</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Center distance</source>
        <comment>a length</comment>
        <translation>中心距</translation>
    </message>
    <message>
        <source>Overlap area</source>
        <translation>重叠面积</translation>
    </message>
    <message>
        <source>Normal&apos;s angle</source>
        <translation>法线角度</translation>
    </message>
    <message>
        <source>Fraction at the hit</source>
        <translation>命中时的行程比例</translation>
    </message>
    <message>
        <source>Number of pairs</source>
        <translation>重叠对数</translation>
    </message>
    <message>
        <source>Number of tests</source>
        <translation>比较次数</translation>
    </message>
    <message>
        <source>Number of steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元大小</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>响应后的速率</translation>
    </message>
    <message>
        <source>Step “%1” to a hit</source>
        <comment>of a ray or a cast</comment>
        <translation>单步走完“%1”，结果为命中</translation>
    </message>
    <message>
        <source>Step “%1” to its end, without a hit</source>
        <comment>of a ray or a cast</comment>
        <translation>单步走完“%1”，结果为未命中</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>It always says hit. Look for a condition that is always true, such as || where &amp;&amp; belongs.</source>
        <translation>它总是回答“碰撞”。找找恒为真的条件，比如该用 &amp;&amp; 的地方写成了 ||。</translation>
    </message>
    <message>
        <source>It never says hit. Fill in the function, or look for a condition that is never true.</source>
        <translation>它从不回答“碰撞”。请把函数写完，或者找找恒为假的条件。</translation>
    </message>
    <message>
        <source>Its answers are the wrong way around. Return true for a hit, not for a gap.</source>
        <translation>答案正好相反。应在碰撞时返回 true，而不是在分离时。</translation>
    </message>
    <message>
        <source>It compares only x, so shapes above one another hit. Take y into account too.</source>
        <translation>只比较了 x，所以上下错开的图形也算碰撞。还要考虑 y。</translation>
    </message>
    <message>
        <source>It compares only y, so shapes side by side hit. Take x into account too.</source>
        <translation>只比较了 y，所以左右错开的图形也算碰撞。还要考虑 x。</translation>
    </message>
    <message>
        <source>It says hit when the shapes overlap on any one axis. They must overlap on all: one gap is enough to part them.</source>
        <translation>只要在某一条轴上重叠，它就判为碰撞。必须每条轴上都重叠才算：有一条轴上有间隙，两者就是分离的。</translation>
    </message>
    <message>
        <source>It only asks whether a corner lies inside the other shape. Shapes can overlap without that, as in a cross. Look for a gap between them instead.</source>
        <translation>只检查了角是否落在另一个图形里。但没有角落在里面也可能重叠，比如十字交叉。应改为寻找两者之间的间隙。</translation>
    </message>
    <message>
        <source>It looks for outlines that cross, and misses a shape that lies wholly inside the other. That is a hit too, whichever is inside.</source>
        <translation>只检查了轮廓是否相交，漏掉了一个图形完全在另一个里面的情况。不论谁包含谁，都算碰撞。</translation>
    </message>
    <message>
        <source>It says hit only when one shape lies wholly inside the other. Any overlap is a hit.</source>
        <translation>只有一个图形完全在另一个里面时，它才判为碰撞。只要有重叠就算碰撞。</translation>
    </message>
    <message>
        <source>It only asks whether a center lies inside the other shape. Measure from the circle&apos;s center to the rectangle&apos;s nearest point, and compare that with the radius.</source>
        <translation>只检查了中心是否落在另一个图形里。应求圆心到矩形上最近点的距离，再与半径比较。</translation>
    </message>
    <message>
        <source>It tests the rectangle&apos;s sides, and misses a circle that reaches in at a corner. Clamp the center to the rectangle, and measure from that point.</source>
        <translation>只检查了矩形的四条边，漏掉了圆从角上碰进来的情况。应把圆心限制（clamp）到矩形内，再从这个点量距离。</translation>
    </message>
    <message>
        <source>It takes the width and height for the right and bottom edges. Those are at x + width and y + height.</source>
        <translation>把宽、高当成了右边和下边的坐标。它们应是 x + width 和 y + height。</translation>
    </message>
    <message>
        <source>It takes a rectangle&apos;s x, y for its center. That is its top-left corner: the center is half the width and half the height further.</source>
        <translation>把矩形的 x、y 当成了中心。那是左上角，中心还要再加上宽、高的一半。</translation>
    </message>
    <message>
        <source>It takes a circle&apos;s x, y for the corner of its box. That is its center already: add nothing to it.</source>
        <translation>把圆的 x、y 当成了包围盒的左上角。那已经是圆心，不用再加半径。</translation>
    </message>
    <message>
        <source>It has a rectangle reach from y to y − height. Here y grows downward, so it reaches to y + height.</source>
        <translation>它认为矩形从 y 延伸到 y − height。这里 y 轴向下，应延伸到 y + height。</translation>
    </message>
    <message>
        <source>It compares a difference with its sign, so everything on one side counts as near. Take the absolute value, or the square.</source>
        <translation>直接比较了带符号的差值，所以某一侧再远也算靠近。应取绝对值或平方。</translation>
    </message>
    <message>
        <source>It looks for a gap on one side only. On each axis either shape may come first, so that takes two comparisons.</source>
        <translation>只在一侧找间隙。每条轴上哪个图形在前都有可能，所以要比较两次。</translation>
    </message>
    <message>
        <source>It mixes up width and height. The width goes with x, and the height with y.</source>
        <translation>宽和高弄混了。宽对应 x，高对应 y。</translation>
    </message>
    <message>
        <source>It takes a size from the wrong shape, or leaves one out. Each shape counts with its own size.</source>
        <translation>用错或漏掉了某个图形的尺寸。每个图形都要用它自己的尺寸。</translation>
    </message>
    <message>
        <source>It measures from a rectangle&apos;s center with the whole width and height. From there it reaches only half of each.</source>
        <translation>从矩形中心量起时用了整个宽和高。从中心到边只有宽、高的一半。</translation>
    </message>
    <message>
        <source>It mixes up radius and diameter. The number given is the radius: neither halve it nor double it.</source>
        <translation>半径和直径弄混了。给出的数就是半径，不要除以 2，也不要乘以 2。</translation>
    </message>
    <message>
        <source>It adds the squares of the radii. Add the radii first, and square the sum: (r₁ + r₂)², not r₁² + r₂².</source>
        <translation>把两个半径的平方相加了。应先求半径和再平方：是 (r₁ + r₂)²，不是 r₁² + r₂²。</translation>
    </message>
    <message>
        <source>It compares a squared length with one that is not squared. Square both sides, or neither.</source>
        <translation>拿长度的平方和没平方的长度比较了。两边要么都平方，要么都不平方。</translation>
    </message>
    <message>
        <source>It takes |dx| + |dy| for the distance, which is too long on a slant. The distance is √(dx² + dy²).</source>
        <translation>把 |dx| + |dy| 当成了距离，斜着量时会偏大。距离是 √(dx² + dy²)。</translation>
    </message>
    <message>
        <source>It treats a circle as its bounding box, whose corners are empty. Compare the true distance with the radius.</source>
        <translation>把圆当成了它的包围盒，而包围盒的四角是空的。应拿真正的距离与半径比较。</translation>
    </message>
    <message>
        <source>It treats a rectangle as a circle around its center. Use the rectangle&apos;s own edges.</source>
        <translation>把矩形当成了以其中心为圆心的圆。应使用矩形自己的边。</translation>
    </message>
    <message>
        <source>It tests only bounding boxes, which hold more than the polygon. Where that test says hit, go on to the edges.</source>
        <translation>只检测了包围盒，而包围盒比多边形大。包围盒检测通过之后，还要继续检测各条边。</translation>
    </message>
    <message>
        <source>It tries the axes of only one polygon. The separating axis may come from an edge of either.</source>
        <translation>只试了一个多边形的轴。分离轴可能来自任何一个多边形的边。</translation>
    </message>
    <message>
        <source>Its axes are not at right angles to the edges. The axis for an edge (x, y) is (−y, x).</source>
        <translation>它用的轴与边不垂直。边 (x, y) 对应的轴是 (−y, x)。</translation>
    </message>
    <message>
        <source>It leaves out the edge from the last vertex back to the first. After vertex i comes (i + 1) % n.</source>
        <translation>漏掉了从最后一个顶点回到第一个顶点的边。顶点 i 的下一个是 (i + 1) % n。</translation>
    </message>
    <message>
        <source>It works only if the vertices run one way around. They may run clockwise or counterclockwise, so accept both.</source>
        <translation>只有顶点按某一个方向排列时它才正确。顶点可能顺时针排列，也可能逆时针，两种都要处理。</translation>
    </message>
    <message>
        <source>It starts a shadow&apos;s minimum or maximum at 0, which fails with negative numbers. Start both at the first vertex&apos;s projection.</source>
        <translation>投影的最小值或最大值从 0 开始算，遇到负数就会出错。两者都应从第一个顶点的投影开始。</translation>
    </message>
    <message>
        <source>Its test holds only for convex polygons. Count how many edges a ray from the point crosses: an odd number means inside.</source>
        <translation>这种检测只适用于凸多边形。应从该点发出一条射线，数它穿过几条边：奇数表示在内部。</translation>
    </message>
    <message>
        <source>Where its ray runs through a vertex, it counts both edges there, or neither. Let each edge hold just one of its ends: (y₁ &gt; y) != (y₂ &gt; y).</source>
        <translation>射线正好穿过顶点时，相邻两条边要么都算了，要么都没算。每条边应只包含一个端点：(y₁ &gt; y) != (y₂ &gt; y)。</translation>
    </message>
    <message>
        <source>It says inside as soon as its ray crosses an edge. Count all crossings: only an odd number means inside.</source>
        <translation>射线一穿过边，它就判为在内部。应数出所有交点：奇数个才表示在内部。</translation>
    </message>
    <message>
        <source>It turns numbers into whole ones, and loses gaps and overlaps of less than a pixel. Use floating point throughout.</source>
        <translation>把数值取整了，不足一个像素的间隙和重叠就丢了。应全程使用浮点数。</translation>
    </message>
    <message>
        <source>It goes wrong where a coordinate is negative. Keep the signs, and do not take 0 for the edge of the world.</source>
        <translation>坐标为负时就会出错。要保留正负号，也不要把 0 当作世界的边界。</translation>
    </message>
    <message>
        <source>It says hit where shapes only touch, and is right otherwise. Equal must not count: use &lt; in place of &lt;=.</source>
        <translation>仅仅接触时它判为碰撞，其余都正确。相等不应算碰撞：把 &lt;= 改成 &lt;。</translation>
    </message>
    <message>
        <source>It says no hit where shapes only touch, and is right otherwise. Equal must count: use &lt;= in place of &lt;.</source>
        <translation>仅仅接触时它判为不碰撞，其余都正确。相等也应算碰撞：把 &lt; 改成 &lt;=。</translation>
    </message>
    <message>
        <source>It counts some touches as hits and others not, and is right otherwise. Treat equality alike on all sides, or test for a point on an edge first.</source>
        <translation>有的接触它判为碰撞，有的不判，其余都正确。各个方向对“相等”的处理要一致，或者先判断点是否在边上。</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Horizontal span</source>
        <translation>仅比较 x 轴</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>仅 x 轴</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>包围盒（AABB）</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>圆心距</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>圆心距</translation>
    </message>
    <message>
        <source>Exact shapes</source>
        <translation>精确形状</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>精确形状</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>An audit can try at most %1 (2^28) positions, but &quot;%2&quot; and &quot;%3&quot; need %4. Scale them down.</source>
        <translation>误差分析最多只能尝试 %1（2^28）个位置，但“%2”和“%3”需要 %4 个。请缩小它们。</translation>
    </message>
    <message>
        <source>The method &quot;%1&quot; cannot be audited. Choose box, distance or shape.</source>
        <translation>方法“%1”无法进行误差分析。请选择 box、distance 或 shape。</translation>
    </message>
    <message>
        <source>Colliders can only be fitted to an image, and this asset has none.</source>
        <translation>碰撞体只能按图片拟合，而此素材没有图片。</translation>
    </message>
    <message>
        <source>The tolerance must be 0 or more pixels, but it is %1.</source>
        <translation>容差必须大于或等于 0 像素，但当前为 %1。</translation>
    </message>
    <message>
        <source>A convex piece needs at least 3 vertices, but the limit is %1.</source>
        <translation>凸块至少需要 3 个顶点，但上限为 %1。</translation>
    </message>
    <message>
        <source>There is no frame %1. The frames are numbered from 0 to %2.</source>
        <translation>没有第 %1 帧。帧的编号为 0 到 %2。</translation>
    </message>
    <message>
        <source>The work was canceled.</source>
        <translation>操作已取消。</translation>
    </message>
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
        <source>The image “%1” needs Qt&apos;s plugin for %2, which is not installed.</source>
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
    <message>
        <source>There are more than %1 contacts, which is the limit for one answer.</source>
        <translation>碰撞超过 %1 处，超出了单次结果的上限。</translation>
    </message>
    <message>
        <source>The bounds of %1 and %2 share %3 pixels. The limit for the pixel method is %4.</source>
        <translation>%1 与 %2 的共同范围有 %3 个像素，而“像素”方法的上限是 %4。</translation>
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
        <source>The tile layer&apos;s %1 data is damaged or cut short.</source>
        <translation>图块层的 %1 数据已损坏或不完整。</translation>
    </message>
    <message>
        <source>The file is not a Tiled map, tileset or template.</source>
        <translation>此文件不是 Tiled 的地图、图块集或模板。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value that Tiled allows here.</source>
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
        <source>&quot;%1&quot; includes itself, directly or through other files.</source>
        <translation>“%1”直接或通过其他文件引用了自身。</translation>
    </message>
    <message>
        <source>Files include one another more than %1 levels deep.</source>
        <translation>文件之间的引用超过了 %1 层。</translation>
    </message>
    <message>
        <source>The tileset or template &quot;%1&quot; was not found.</source>
        <translation>找不到图块集或模板“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Tiled file of the type &quot;%2&quot;.</source>
        <translation>“%1”不是“%2”类型的 Tiled 文件。</translation>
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
        <translation>需要图片“%1”，但它尚未载入。</translation>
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
        <source>This is not a Graze scene: it lacks &quot;format&quot;: &quot;graze-scene&quot;.</source>
        <translation>这不是 Graze 场景：缺少 &quot;format&quot;: &quot;graze-scene&quot;。</translation>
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
        <source>%1 is not a straight quotation mark. Replace it with &quot;.</source>
        <translation>%1 不是半角双引号，请改为 &quot;。</translation>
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
        <source>Expected a color, such as &quot;#ff8800&quot;, but found: %1</source>
        <translation>此处应为颜色，如 &quot;#ff8800&quot;，实际为：%1</translation>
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
        <source>Expected two layer names, such as [&quot;hurt&quot;, &quot;hurt&quot;].</source>
        <translation>此处应为两个碰撞层的名称，如 [&quot;hurt&quot;, &quot;hurt&quot;]。</translation>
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
        <source>The sheet has no frames.</source>
        <translation>此精灵表没有任何帧。</translation>
    </message>
    <message>
        <source>The image “%1” does not exist. “%2” is used instead.</source>
        <translation>图片“%1”不存在，已改用“%2”。</translation>
    </message>
    <message>
        <source>The sheet&apos;s tags and slices, times its frames, are over the limit of %1.</source>
        <translation>精灵表的标签与切片数乘以帧数，超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The sheet was exported at scale %1. Sizes are those of its image.</source>
        <translation>此精灵表以 %1 倍导出，尺寸以其图片为准。</translation>
    </message>
    <message>
        <source>The atlas&apos;s other page “%1” does not exist, so its pictures are left out.</source>
        <translation>图集的另一页“%1”不存在，其中的图片未导入。</translation>
    </message>
    <message>
        <source>An atlas can have at most %1 files.</source>
        <translation>一个图集最多只能有 %1 个文件。</translation>
    </message>
    <message>
        <source>More than %1 pairs of sprites could meet in one tick. Slow them down or spread them out.</source>
        <translation>一个逻辑帧内可能相遇的精灵超过了 %1 对。请降低速度，或把它们分散开。</translation>
    </message>
    <message>
        <source>Not saved: the scene was read from “%1”, and writing over it would lose data. Choose another name.</source>
        <translation>未保存：场景是从“%1”读取的，覆盖它会丢失数据。请换一个文件名。</translation>
    </message>
    <message>
        <source>There is not enough memory to finish.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>The work failed: %1</source>
        <translation>操作失败：%1</translation>
    </message>
    <message>
        <source>Graze reads the format “%1”, but does not write it.</source>
        <translation>Graze 能读取“%1”格式，但不能写出。</translation>
    </message>
    <message>
        <source>%1 sprites lose their motion, which this format cannot hold.</source>
        <translation>此格式无法保存运动，有 %1 个精灵的运动未导出。</translation>
    </message>
    <message>
        <source>Graze does not open %1 files. Export the picture as PNG, or an animation as numbered PNG files, and open that.</source>
        <translation>Graze 不能打开 %1 文件。请导出为 PNG（动画则导出为 PNG 序列帧）后再打开。</translation>
    </message>
    <message>
        <source>Graze does not open %1 files, which have no pixels. Export the drawing as PNG at the size that your game uses, and open that.</source>
        <translation>Graze 不能打开 %1 文件，因为矢量图没有像素。请按游戏中使用的大小导出为 PNG 后再打开。</translation>
    </message>
    <message>
        <source>Graze does not open %1 textures. Export the image or the atlas again as PNG, and use that.</source>
        <translation>Graze 不能打开 %1 纹理。请把图片或图集重新导出为 PNG 后再使用。</translation>
    </message>
    <message>
        <source>Graze does not open %1 projects. Export the sprite sheet with a data file (JSON, XML, .atlas or .plist), and open that data file.</source>
        <translation>Graze 不能打开 %1 工程。请导出精灵表及其数据文件（JSON、XML、.atlas 或 .plist），再打开该数据文件。</translation>
    </message>
    <message>
        <source>Graze does not open Spine projects or skeletons. Open the .atlas that is exported with them, or export an animation as numbered PNG files.</source>
        <translation>Graze 不能打开 Spine 工程或骨骼数据。请打开一同导出的 .atlas，或把动画导出为 PNG 序列帧。</translation>
    </message>
    <message>
        <source>Graze writes Godot scenes, but does not open Godot&apos;s files. Open the image or the sprite sheet that this one uses, and export the colliders as .tscn.</source>
        <translation>Graze 可以导出 Godot 场景，但不能打开 Godot 的文件。请打开它所用的图片或精灵表，再把碰撞体导出为 .tscn。</translation>
    </message>
    <message>
        <source>Graze does not open Unity&apos;s .meta files. Open the image beside this one, which has the same name without .meta.</source>
        <translation>Graze 不能打开 Unity 的 .meta 文件。请打开它旁边去掉 .meta 后同名的图片。</translation>
    </message>
    <message>
        <source>Graze does not open %1 files. Open the image or the sprite sheet that this one uses, and export the colliders as JSON.</source>
        <translation>Graze 不能打开 %1 文件。请打开它所用的图片或精灵表，再把碰撞体导出为 JSON。</translation>
    </message>
    <message>
        <source>Graze does not open Tiled&apos;s projects or worlds. Open one of their maps or tilesets.</source>
        <translation>Graze 不能打开 Tiled 的项目或世界文件。请打开其中的地图或图块集。</translation>
    </message>
    <message>
        <source>Graze does not open %1 archives. Unpack this one, and open a file from it.</source>
        <translation>Graze 不能打开 %1 压缩包。请先解压，再打开其中的文件。</translation>
    </message>
    <message>
        <source>Graze opens property lists only as XML, and this one is binary. Export it again as XML, or convert it: “plutil -convert xml1 FILE” on macOS, “plistutil -i FILE -o NEW.plist” elsewhere.</source>
        <translation>Graze 只能打开 XML 格式的 plist，而这个是二进制的。请重新导出为 XML，或自行转换：macOS 上用“plutil -convert xml1 FILE”，其他系统用“plistutil -i FILE -o NEW.plist”。</translation>
    </message>
    <message>
        <source>This .ase file holds Adobe color swatches, not Aseprite art. Open the picture itself.</source>
        <translation>这个 .ase 文件是 Adobe 色板，不是 Aseprite 图像。请打开图片本身。</translation>
    </message>
    <message>
        <source>%1 assets were exported without a picture, because their images could not be read.</source>
        <translation>有 %1 个素材的图片无法读取，导出时不带图片。</translation>
    </message>
    <message>
        <source>%1 further warnings are not listed.</source>
        <translation>另有 %1 条警告未列出。</translation>
    </message>
    <message>
        <source>The name of an image must come before the first region.</source>
        <translation>第一个区域之前必须先写图片名。</translation>
    </message>
    <message>
        <source>A region can be turned only by a multiple of 90°, but this one is turned by %1°.</source>
        <translation>区域只能旋转 90° 的整数倍，而这个区域旋转了 %1°。</translation>
    </message>
    <message>
        <source>An atlas can have at most %1 pages.</source>
        <translation>图集最多只能有 %1 页。</translation>
    </message>
    <message>
        <source>A page or a region can have at most %1 keys.</source>
        <translation>一页或一个区域最多只能有 %1 个键。</translation>
    </message>
    <message>
        <source>%1 animations were skipped because their pictures are missing or lie on several pages.</source>
        <translation>有 %1 个动画的子图缺失或分布在多页上，已跳过。</translation>
    </message>
    <message>
        <source>%1 animations lie on several pages, and became an asset for each page. The first is “%2”.</source>
        <translation>有 %1 个动画分布在多页上，已按页拆成多个素材。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 pivots were replaced by the first of their asset, which can have only one.</source>
        <translation>一个素材只能有一个轴心，有 %1 个轴心已改用所在素材的第一个。</translation>
    </message>
    <message>
        <source>%1 frames were padded to the size of the largest in their animation.</source>
        <translation>有 %1 帧已补齐到所在动画中最大一帧的大小。</translation>
    </message>
    <message>
        <source>%1 tags and slices were skipped because the sheet holds several sprites and does not say whose they are.</source>
        <translation>精灵表包含多个精灵，又没有说明归属，因此跳过了 %1 个标签或切片。</translation>
    </message>
    <message>
        <source>%1 slices were skipped because they are on none of the frames.</source>
        <translation>有 %1 个切片不在任何一帧上，已跳过。</translation>
    </message>
    <message>
        <source>%1 tags were skipped because their numbers make no sense. The first is “%2”.</source>
        <translation>有 %1 个标签的数值无效，已跳过。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 slice keys were skipped because their frames or bounds make no sense. The first is in the slice “%2”.</source>
        <translation>有 %1 个切片关键帧的帧号或范围无效，已跳过。第一个在切片“%2”中。</translation>
    </message>
    <message>
        <source>%1 tags have an unknown direction and were read as forward.</source>
        <translation>有 %1 个标签的播放方向无法识别，已按正向处理。</translation>
    </message>
    <message>
        <source>The image “%1” is %2 px, but the atlas was made for %3 px, so its pictures may be cut wrongly.</source>
        <translation>图片“%1”的大小是 %2 px，而图集是按 %3 px 制作的，子图可能切错位置。</translation>
    </message>
    <message>
        <source>%1 images have premultiplied alpha, so their soft edges look darker here. Collisions are the same.</source>
        <translation>有 %1 张图片使用了预乘 Alpha，半透明边缘在这里会偏暗，不影响碰撞。</translation>
    </message>
    <message>
        <source>This property list is not a Cocos sprite sheet, since it has no “frames”. Open the .plist that was exported with the sheet&apos;s image.</source>
        <translation>这个 plist 没有“frames”，不是 Cocos 精灵表。请打开与精灵表图片一同导出的 .plist。</translation>
    </message>
    <message>
        <source>Graze reads the formats 0 to 3 of Cocos sprite sheets, but this one has the format %1.</source>
        <translation>Graze 支持格式 0 到 3 的 Cocos 精灵表，而这个文件的格式是 %1。</translation>
    </message>
    <message>
        <source>The key “%1” has no value.</source>
        <translation>键“%1”没有值。</translation>
    </message>
    <message>
        <source>%1 positions and sizes were rounded to whole pixels.</source>
        <translation>有 %1 处位置或大小已取整到像素。</translation>
    </message>
    <message>
        <source>Expected %1 numbers with commas between them, but found: %2</source>
        <translation>此处应为 %1 个数（以逗号分隔），实际是：%2</translation>
    </message>
    <message>
        <source>An atlas can have at most %1 pictures.</source>
        <translation>图集最多只能有 %1 张子图。</translation>
    </message>
    <message>
        <source>%1 pictures are packed as polygons and were read as rectangles, so they may show parts of their neighbors.</source>
        <translation>有 %1 张子图按多边形打包，这里按矩形读取，可能带上相邻子图的一部分。</translation>
    </message>
    <message>
        <source>%1 tags were skipped because the sheet lacks their frames.</source>
        <translation>有 %1 个标签的帧不在精灵表中，已跳过。</translation>
    </message>
    <message>
        <source>%1 tags and slices were skipped because the sheet holds only some frames of its source and does not say which. Export all frames, or export with Tags checked and the default Item Filename.</source>
        <translation>精灵表只含源文件的部分帧，又没有说明是哪些，因此跳过了 %1 个标签或切片。请导出全部帧，或在导出时勾选 Tags 并使用默认的 Item Filename。</translation>
    </message>
    <message>
        <source>%1 elements were skipped because they are not a SubTexture.</source>
        <translation>有 %1 个元素不是 SubTexture，已跳过。</translation>
    </message>
    <message>
        <source>Tags or slices reach past the sheet&apos;s last frame. They are right if only empty frames at the end were left out. If the sheet holds selected frames, export all of them instead.</source>
        <translation>有标签或切片超出了精灵表的最后一帧。如果只是省略了末尾的空帧，结果是正确的；如果导出的是选中的部分帧，请改为导出全部帧。</translation>
    </message>
    <message>
        <source>Expected up to 16 hexadecimal digits but found: %1</source>
        <translation>应为最多 16 位十六进制数字，实际为：%1</translation>
    </message>
    <message>
        <source>Expected four whole numbers: x, y, width and height.</source>
        <translation>应为四个整数：x、y、宽度和高度。</translation>
    </message>
    <message>
        <source>Not saved: another program has just changed the file, and its version stays. Try again to merge with it.</source>
        <translation>未保存：另一个程序刚刚修改了该文件，它的版本保持不变。再试一次即可与之合并。</translation>
    </message>
    <message>
        <source>%1 ellipses or other curves are tested as polygons, within 0.25 px.</source>
        <translation>有 %1 个椭圆或其他曲线按多边形检测，误差不超过 0.25 像素。</translation>
    </message>
    <message>
        <source>%1 animated tiles show only their first frame, because their frames differ in image or in size.</source>
        <translation>有 %1 个动画图块只显示第一帧，因为各帧来自不同的图片或大小不一。</translation>
    </message>
    <message>
        <source>Tile layers are not kept: %1 cells became tile objects. To change only the tiles&apos; shapes, save them to their tileset instead.</source>
        <translation>图块层不会保留：有 %1 个格子变成了图块对象。如果只想修改图块的形状，请改为把形状保存到图块集。</translation>
    </message>
    <message>
        <source>%1 image layers became tile objects. The first is “%2”.</source>
        <translation>有 %1 个图像层变成了图块对象。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 tiles get other IDs, so maps that use their old tilesets cannot use the new one. The first is “%2”.</source>
        <translation>有 %1 个图块的 ID 变了，使用原图块集的地图不能改用新的图块集。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 tilesets are made anew from the scene&apos;s tiles, without terrain sets, probabilities, offsets or the types of properties. The first is “%2”.</source>
        <translation>有 %1 个图块集是根据场景中的图块重新生成的，不含地形集、概率、偏移和属性类型。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 named points are left out. The first is in “%2”.</source>
        <translation>有 %1 个具名点被略去。第一个在“%2”中。</translation>
    </message>
    <message>
        <source>%1 layers are placed without their parallax scrolling.</source>
        <translation>有 %1 个图层的视差滚动被忽略。</translation>
    </message>
    <message>
        <source>%1 layers are drawn without their blend modes.</source>
        <translation>有 %1 个图层的混合模式被忽略。</translation>
    </message>
    <message>
        <source>%1 layers are skipped, because their type is unknown. The first is “%2”.</source>
        <translation>有 %1 个图层因类型未知而被跳过。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 images are skipped, because they are stored inside the file.</source>
        <translation>有 %1 张图片因内嵌在文件中而被跳过。</translation>
    </message>
    <message>
        <source>%1 tilesets have terrain sets, which Graze does not use. Saving shapes to a tileset keeps them.</source>
        <translation>有 %1 个图块集带有地形集，Graze 不使用它们。把形状保存到图块集时会原样保留。</translation>
    </message>
    <message>
        <source>%1 elements or keys are left out, because Graze does not know how the other of XML and JSON spells them. The first is “%2”.</source>
        <translation>有 %1 个元素或键被略去，因为 Graze 不知道它们在 XML 和 JSON 之间如何对应。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 tiles are skipped, because no tileset has a picture for them. The first is “%2”.</source>
        <translation>有 %1 个图块在所有图块集中都找不到图片，已跳过。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 tiles have no collision shape, so the shape method passes over them. The pixel method tests their art.</source>
        <translation>有 %1 个图块没有碰撞形状，“精确形状”方法不会检测它们。“像素”方法会检测它们的图像。</translation>
    </message>
    <message>
        <source>%1 repeating image layers now end at the map&apos;s edge.</source>
        <translation>有 %1 个重复的图像层现在只重复到地图边缘。</translation>
    </message>
    <message>
        <source>The shapes of %1 tiles are not saved, because the tileset no longer has those tiles where it had them. The first is “%2”. Sync the scene first.</source>
        <translation>有 %1 个图块的形状没有保存，因为它们已不在图块集中原来的位置。第一个是“%2”。请先同步场景。</translation>
    </message>
    <message>
        <source>%1 tiles have a shape that was also changed in Tiled, or in another asset of the same tile. Both changes are kept, so delete the shape that you do not want. The first is “%2”.</source>
        <translation>有 %1 个图块的形状在 Tiled 中（或同一图块的另一个素材中）也被改过。两边的修改都已保留，请删掉不要的形状。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 animated tiles now have some colliders on more frames, because Tiled keeps shapes by tile and not by frame. The first is “%2”.</source>
        <translation>有 %1 个动画图块的部分碰撞体现在出现在更多的帧上，因为 Tiled 按图块而不是按帧保存形状。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 points are not colliders, because they have no area.</source>
        <translation>有 %1 个点没有面积，因此不是碰撞体。</translation>
    </message>
    <message>
        <source>%1 text objects are skipped.</source>
        <translation>有 %1 个文本对象被跳过。</translation>
    </message>
    <message>
        <source>%1 shapes are not colliders, because they have no area. The first is in “%2”.</source>
        <translation>有 %1 个形状没有面积，因此不是碰撞体。第一个在“%2”中。</translation>
    </message>
    <message>
        <source>%1 polygons are not colliders, because they cross themselves. The first is in “%2”.</source>
        <translation>有 %1 个多边形自相交，因此不是碰撞体。第一个在“%2”中。</translation>
    </message>
    <message>
        <source>%1 capsules became polygons, within 0.25 px, because Tiled before 1.12 has no capsules.</source>
        <translation>有 %1 个胶囊体变成了多边形（误差不超过 0.25 像素），因为 1.12 之前的 Tiled 没有胶囊体。</translation>
    </message>
    <message>
        <source>The file cannot be written again in its own encoding. Save it as UTF-8 first.</source>
        <translation>无法按文件原有的编码写回。请先把它另存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 plain shapes are left out, because they are not tiles of the tileset. The first is “%2”.</source>
        <translation>有 %1 个纯形状被略去，因为它们不是该图块集的图块。第一个是“%2”。</translation>
    </message>
    <message>
        <source>The tileset “%1” cannot be read any more, so a new one is made from the scene.</source>
        <translation>图块集“%1”已无法读取，因此根据场景重新生成了一个。</translation>
    </message>
    <message>
        <source>The file is no longer a Tiled tileset or map.</source>
        <translation>该文件已不再是 Tiled 图块集或地图。</translation>
    </message>
    <message>
        <source>Its position, rotation or scale is not a finite number, so it hits nothing.</source>
        <translation>它的位置、旋转或缩放不是有限数值，因此不参与碰撞。</translation>
    </message>
    <message>
        <source>The frames of the image “%1” together hold more than the limit of %2 pixels.</source>
        <translation>图片“%1”的各帧合计超过了 %2 像素的上限。</translation>
    </message>
    <message>
        <source>The tiles of the layer “%1” are kept in another file, which Graze does not read.</source>
        <translation>图层“%1”的图块存放在另一个文件中，Graze 无法读取。</translation>
    </message>
    <message>
        <source>The Aseprite file is truncated: it ends too soon.</source>
        <translation>Aseprite 文件不完整：文件提前结束了。</translation>
    </message>
    <message>
        <source>The Aseprite file&apos;s header is damaged.</source>
        <translation>Aseprite 文件的文件头已损坏。</translation>
    </message>
    <message>
        <source>The Aseprite file is damaged in frame %1.</source>
        <translation>Aseprite 文件的第 %1 帧已损坏。</translation>
    </message>
    <message>
        <source>Groups of layers can be at most %1 deep.</source>
        <translation>图层组最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>%1 layers became colliders and are left out of the art: %2.</source>
        <translation>有 %1 个图层已转为碰撞体，不再画进图片：%2。</translation>
    </message>
    <message>
        <source>A cel, or the tilesets together, hold more than the limit of %1 pixels.</source>
        <translation>某个 cel 或全部图块集超过了 %1 像素的上限。</translation>
    </message>
    <message>
        <source>The layers of all frames together hold more than the limit of %1 pixels.</source>
        <translation>所有帧的图层合计超过了 %1 像素的上限。</translation>
    </message>
    <message>
        <source>The image “%1” cannot be read without an image loader.</source>
        <translation>没有图片加载函数，无法读取图片“%1”。</translation>
    </message>
    <message>
        <source>A frame is %1 × %2 px. The limit is %3 px a side.</source>
        <translation>帧的大小为 %1 × %2 px，而每边的上限是 %3 px。</translation>
    </message>
    <message>
        <source>%1 frames of %2 × %3 px are over the limit: together they must fit %4 × %4 px.</source>
        <translation>%1 帧 %2 × %3 px 的画面超出了上限：合起来必须能放进 %4 × %4 px。</translation>
    </message>
    <message>
        <source>An animation can have at most %1 frames.</source>
        <translation>一个动画最多只能有 %1 帧。</translation>
    </message>
    <message>
        <source>The folder and its subfolders hold more than the limit of %1 files. Choose a smaller one.</source>
        <translation>该文件夹及其子文件夹中的文件超过了 %1 个的上限。请选择小一些的文件夹。</translation>
    </message>
    <message>
        <source>This folder holds no pictures to take as frames, such as run_1.png and run_2.png.</source>
        <translation>该文件夹中没有可用作帧的图片，例如 run_1.png、run_2.png。</translation>
    </message>
    <message>
        <source>The folder&apos;s pictures together hold more than the limit of %1 pixels.</source>
        <translation>文件夹中的图片合计超过了 %1 像素的上限。</translation>
    </message>
    <message>
        <source>%1 pictures have no frame number, and are passed over. The first is “%2”.</source>
        <translation>有 %1 张图片没有帧编号，已忽略，例如“%2”。</translation>
    </message>
    <message>
        <source>%1 frames are smaller than others of their animation, and stand at the top left. The first is “%2”.</source>
        <translation>有 %1 帧比同一动画的其他帧小，已靠左上角放置，例如“%2”。</translation>
    </message>
    <message>
        <source>%1 numbered files are animations, and give only their first frame. The first is “%2”.</source>
        <translation>有 %1 个带编号的文件本身是动图，只取了第一帧，例如“%2”。</translation>
    </message>
    <message>
        <source>The source “%1” does not exist, so its assets stay as they are.</source>
        <translation>源文件“%1”不存在，对应的素材保持不变。</translation>
    </message>
    <message>
        <source>A scene cannot be a source. Choose an image, a sheet, an atlas or a tileset.</source>
        <translation>场景不能作为源文件。请选择图片、精灵表、图集或图块集。</translation>
    </message>
    <message>
        <source>“%1” does not hold this asset&apos;s pictures.</source>
        <translation>“%1”里没有这个素材的画面。</translation>
    </message>
    <message>
        <source>No unlinked asset uses an image of “%1”. Name the asset to link.</source>
        <translation>没有未关联的素材在使用“%1”的图片。请指明要关联的素材。</translation>
    </message>
    <message>
        <source>“%1” has changed, so colliders may be on the wrong frames. Run “graze sync”.</source>
        <translation>“%1”已有改动，碰撞体可能落在错误的帧上。请运行“graze sync”。</translation>
    </message>
    <message>
        <source>%1 tiles have other properties in the scene than in the tileset. The tileset&apos;s are kept. The first is “%2”.</source>
        <translation>有 %1 个图块在场景中的属性与图块集中的不同，以图块集的为准。第一个是“%2”。</translation>
    </message>
    <message>
        <source>Shapes cannot be saved to tile %1, because it is not written as Tiled writes a tile. Open and save the file in Tiled first.</source>
        <translation>无法把形状保存到图块 %1，因为它的写法与 Tiled 的不符。请先用 Tiled 打开并保存该文件。</translation>
    </message>
    <message>
        <source>Not saved: this file is the sheet data of “%1”, and writing over it would lose that. Choose another name.</source>
        <translation>未保存：这个文件是“%1”的精灵表数据，覆盖后就丢失了。请换一个文件名。</translation>
    </message>
    <message>
        <source>“%1” and its image no longer agree on the image&apos;s size, as after half of an export. Export both again. Until then its assets stay as they are.</source>
        <translation>“%1”里写的尺寸与它的图片不一致，可能只导出了其中一个。请把两者重新导出；在此之前，对应的素材保持不变。</translation>
    </message>
    <message>
        <source>There is no tile of a Tiled tileset here to write shapes back to.</source>
        <translation>这里没有 Tiled 图块集的图块，无处可写回形状。</translation>
    </message>
    <message>
        <source>%1 animations have no name of their own, so they play in one direction and at a steady rate.</source>
        <translation>%1 个动画没有独有的名称，因此按单一方向匀速播放。</translation>
    </message>
    <message>
        <source>The asset has no animation named “%1”.</source>
        <translation>素材中没有名为“%1”的动画。</translation>
    </message>
    <message>
        <source>The region is not drawn: the colliders have more than %1 pairs of convex pieces.</source>
        <translation>碰撞体的凸块超过 %1 对，因此不绘制命中区域。</translation>
    </message>
    <message>
        <source>A region must have a width and a height above 0.</source>
        <translation>区域的宽和高必须大于 0。</translation>
    </message>
    <message>
        <source>This folder and its subfolders hold no images, Aseprite files, sheets or tilesets.</source>
        <translation>这个文件夹及其子文件夹中没有图片、Aseprite 文件、精灵表或图块集。</translation>
    </message>
    <message>
        <source>%1 pictures or subfolders are passed over, because their names are not UTF-8 or have a backslash. Rename them.</source>
        <translation>有 %1 张图片或子文件夹的名称不是 UTF-8 编码或含有反斜杠，已忽略。请给它们改名。</translation>
    </message>
    <message>
        <source>Game engines have %1 collision layers, and none is left for “%2”.</source>
        <translation>游戏引擎只有 %1 个碰撞层，已没有空位留给“%2”。</translation>
    </message>
    <message>
        <source>The polyline has no length. It needs two points that are not the same.</source>
        <translation>折线没有长度，至少需要两个不同的点。</translation>
    </message>
    <message>
        <source>A saved export has the format “%1”. The formats are: %2.</source>
        <translation>保存的导出项使用了未知格式“%1”。可用的格式：%2。</translation>
    </message>
    <message>
        <source>Two saved exports would write this file. Give one of them another name.</source>
        <translation>有两个导出项都要写这个文件。请给其中一个换个文件名。</translation>
    </message>
    <message>
        <source>The scene has no asset named “%1”. It has: %2.</source>
        <translation>场景中没有名为“%1”的素材。现有素材：%2。</translation>
    </message>
    <message>
        <source>%1 pieces are too thin for Box2D 3 at %2 px a meter, near %3. Widen the collider there, or use fewer pixels a meter.</source>
        <translation>按每米 %2 像素，有 %1 个凸块对 Box2D 3 来说过于细长，位于 %3 附近。请把碰撞体的这些部位加宽，或减小每米像素数。</translation>
    </message>
    <message>
        <source>The scale of an export must be above 0, not %1.</source>
        <translation>导出比例必须大于 0，不能是 %1。</translation>
    </message>
    <message>
        <source>An export holds one asset or a level&apos;s outlines, not both.</source>
        <translation>一次只能导出单个素材或关卡轮廓，不能两者兼有。</translation>
    </message>
    <message>
        <source>Graze does not open LDtk&apos;s simplified export. Open the project&apos;s .ldtk file.</source>
        <translation>Graze 不能打开 LDtk 的简化导出。请打开项目的 .ldtk 文件。</translation>
    </message>
    <message>
        <source>%1 layers have a number above 16, and share the last of LÖVE&apos;s 16 categories.</source>
        <translation>有 %1 个碰撞层的编号大于 16，它们共用 LÖVE 16 个类别中的最后一个。</translation>
    </message>
    <message>
        <source>The data of %1 objects does not fit the language, and stays JSON text.</source>
        <translation>有 %1 个对象的数据无法用该语言表示，保留为 JSON 文本。</translation>
    </message>
    <message>
        <source>Matter has no capsules, so %1 become polygons at most 0.25 px inside them.</source>
        <translation>Matter 没有胶囊体，所以有 %1 个变成了多边形，最多向内偏差 0.25 px。</translation>
    </message>
    <message>
        <source>Matter has no lines, so %1 polylines become strips 0.5 px wide.</source>
        <translation>Matter 没有线段，所以有 %1 条折线变成了宽 0.5 px 的细条。</translation>
    </message>
    <message>
        <source>Matter has no one-way colliders, so %1 are only marked with “oneWay”. The manual&apos;s “sift” makes them work.</source>
        <translation>Matter 没有单向碰撞体，所以有 %1 个只标上了“oneWay”。手册中的“sift”可让它们生效。</translation>
    </message>
    <message>
        <source>The data of %1 colliders has a key that JavaScript reserves, and stays JSON text.</source>
        <translation>有 %1 个碰撞体的数据含有 JavaScript 保留的键，保留为 JSON 文本。</translation>
    </message>
    <message>
        <source>Matter has one friction and one restitution for a body, so in %1 assets the commonest holds.</source>
        <translation>Matter 的每个刚体只有一个摩擦系数和一个弹性系数，所以有 %1 个素材只采用最常见的值。</translation>
    </message>
    <message>
        <source>%1 assets have a moving body and another body, which will push each other. The first is “%2”. Make one layer an area, or ignore that pair of layers.</source>
        <translation>%1 个素材同时有会移动的物体和另一个物体，两者会互相推挤。第一个是“%2”。请把其中一层设为区域，或忽略这一对碰撞层。</translation>
    </message>
    <message>
        <source>The layer “%1” is number %2 in the scene and number %3 in project.godot. The export uses %2.</source>
        <translation>碰撞层“%1”在场景中的编号是 %2，在 project.godot 中是 %3。导出使用 %2。</translation>
    </message>
    <message>
        <source>%1 assets are left out of the tile set, because they have no picture. The first is “%2”.</source>
        <translation>%1 个素材没有图片，因此未放入图块集。第一个是“%2”。</translation>
    </message>
    <message>
        <source>The scene has no pictures to make tiles of. Open a tileset, or add a sheet with a grid.</source>
        <translation>场景中没有可做成图块的图片。请打开一个图块集，或添加一张带网格的精灵表。</translation>
    </message>
    <message>
        <source>%1 polylines become strips 1 px thick, because Godot&apos;s tiles have no lines. The first is in “%2”.</source>
        <translation>Godot 的图块不支持线，因此 %1 条折线变成了 1 px 厚的细条。第一条在“%2”中。</translation>
    </message>
    <message>
        <source>%1 animated tiles keep the colliders of their first frame throughout. The first is “%2”.</source>
        <translation>%1 个动画图块始终使用第一帧的碰撞体。第一个是“%2”。</translation>
    </message>
    <message>
        <source>Godot&apos;s tiles cannot be areas, so the layer “%1” will stop every body whose mask includes it.</source>
        <translation>Godot 的图块不能是区域，因此碰撞层“%1”会挡住掩码中包含它的所有物体。</translation>
    </message>
    <message>
        <source>%1 levels are moved below the others, because they lie at another depth or in another world. The first is “%2”.</source>
        <translation>%1 个关卡被移到其他关卡下方，因为它们位于另一个深度或另一个世界。第一个是“%2”。</translation>
    </message>
    <message>
        <source>The IntGrid layer holds %1 cells, but its size needs %2.</source>
        <translation>IntGrid 图层有 %1 个格子，但按其大小应有 %2 个。</translation>
    </message>
    <message>
        <source>“%1” is not a value that LDtk allows here.</source>
        <translation>LDtk 不允许此处的值为“%1”。</translation>
    </message>
    <message>
        <source>The project was saved by version %1 of LDtk, and Graze needs 0.6 or later. Open it in a newer LDtk, and save it.</source>
        <translation>该项目由 LDtk %1 保存，而 Graze 需要 0.6 或更新的版本。请用较新的 LDtk 打开并保存。</translation>
    </message>
    <message>
        <source>%1 levels are empty, because their files were not found. The first is “%2”.</source>
        <translation>%1 个关卡为空，因为找不到它们的文件。第一个是“%2”。</translation>
    </message>
    <message>
        <source>The project keeps its levels in files of their own, such as “%1”, and none of them was found. Put their folder beside the project.</source>
        <translation>该项目把关卡存放在单独的文件中，例如“%1”，但一个也没有找到。请把它们的文件夹放到项目旁边。</translation>
    </message>
    <message>
        <source>The level&apos;s project was not found, so IntGrid values go by their numbers, and entities have no art. Keep the level in its folder beside the project.</source>
        <translation>找不到该关卡所属的项目，因此 IntGrid 值以编号命名，Entity 没有图像。请把关卡放在项目旁边它自己的文件夹中。</translation>
    </message>
    <message>
        <source>%1 tiles are skipped, because their tileset is missing or has no image file. The first is “%2”.</source>
        <translation>跳过了 %1 个图块，因为它们的图块集缺失或没有图片文件。第一个是“%2”。</translation>
    </message>
    <message>
        <source>The format is unknown. Graze opens its own scenes, which hold &quot;format&quot;: &quot;graze-scene&quot;, Tiled maps and tilesets, LDtk projects, Aseprite files and sheets, images, and atlases in JSON, XML, .atlas or .plist.</source>
        <translation>无法识别该格式。Graze 能打开自己的场景（含有 &quot;format&quot;: &quot;graze-scene&quot;）、Tiled 地图和图块集、LDtk 项目、Aseprite 文件和精灵表、图片，以及 JSON、XML、.atlas 或 .plist 图集。</translation>
    </message>
    <message>
        <source>The map&apos;s orientation is &quot;%1&quot;. Graze opens orthogonal, isometric, staggered and hexagonal maps.</source>
        <translation>地图的方向是“%1”。Graze 能打开正交、等距、交错和六边形地图。</translation>
    </message>
    <message>
        <source>%1 round shapes became polygons, within 0.25 px, because Tiled slants all shapes of a tileset with an isometric grid.</source>
        <translation>%1 个圆形或胶囊体变成了多边形，误差不超过 0.25 像素，因为在使用等距网格的图块集中，Tiled 会倾斜所有形状。</translation>
    </message>
    <message>
        <source>The scene has no sprite named “%1” to be the body.</source>
        <translation>场景中没有名为“%1”的精灵可作角色。</translation>
    </message>
    <message>
        <source>“%1” cannot be the body: on its frame, it has no collider that the layer “%2” stops.</source>
        <translation>“%1”不能作角色：它在当前帧没有会被碰撞层“%2”挡住的碰撞体。</translation>
    </message>
    <message>
        <source>The tolerance must be from 0 to %1 px.</source>
        <translation>容差必须在 0 到 %1 px 之间。</translation>
    </message>
    <message>
        <source>There are no outlines: nothing that stands still has a collider on the layer “%1”.</source>
        <translation>没有轮廓：不运动的精灵在碰撞层“%1”上都没有碰撞体。</translation>
    </message>
    <message>
        <source>The map “%1” does not exist, so its cells and objects stay as they are.</source>
        <translation>地图“%1”不存在，它的格子和对象保持不变。</translation>
    </message>
    <message>
        <source>“%1” is no longer a map, so its cells and objects stay as they are.</source>
        <translation>“%1”已不是地图，它的格子和对象保持不变。</translation>
    </message>
    <message>
        <source>The map “%1” has changed. Run “graze sync”.</source>
        <translation>地图“%1”已改动。请运行“graze sync”。</translation>
    </message>
    <message>
        <source>Only the tiles of a Tiled or LDtk map can be declared solid, and this scene has no map.</source>
        <translation>只有 Tiled 或 LDtk 地图的图块才能标为实体，而这个场景没有地图。</translation>
    </message>
    <message>
        <source>No tile on the map has the property “%1”, other than as false. The tiles have %2.</source>
        <translation>地图上没有图块带有不为 false 的属性“%1”。图块的属性有 %2。</translation>
    </message>
    <message>
        <source>No tile on the map has the property “%1”, or any property that is not false.</source>
        <translation>地图上没有图块带有属性“%1”，也没有任何不为 false 的属性。</translation>
    </message>
    <message>
        <source>%1 rigid bodies have colliders that differ in friction or restitution, and Godot takes one of each for a body. The first is “%2”.</source>
        <translation>%1 个刚体的碰撞体有不同的摩擦系数或弹性系数，而 Godot 中一个物体只能各取一个值。第一个是“%2”。</translation>
    </message>
    <message>
        <source>%1 sprites have the name of an earlier one, and get a number. The first is now “%2”.</source>
        <translation>有 %1 个精灵与前面的精灵重名，已加上编号。第一个现在是“%2”。</translation>
    </message>
    <message>
        <source>This format has no lines to make loops of, so the solid is written as rectangles.</source>
        <translation>此格式没有可构成闭合轮廓的线段，因此实体以矩形写出。</translation>
    </message>
    <message>
        <source>The format “template” needs a Mustache file to fill in.</source>
        <translation>“template”格式需要指定一个 Mustache 文件。</translation>
    </message>
    <message>
        <source>The file is not a template: that is text of at most %1 KiB.</source>
        <translation>该文件不是模板：模板应是不超过 %1 KiB 的文本。</translation>
    </message>
    <message>
        <source>The template asks for “%1”, which is not among: %2.</source>
        <translation>模板用到了“%1”，但可用的名称只有：%2。</translation>
    </message>
    <message>
        <source>The template asks for “%1”, but “%2” has no parts.</source>
        <translation>模板用到了“%1”，但“%2”没有字段。</translation>
    </message>
    <message>
        <source>“%1” holds several values. Write them in a section: {{#%1}}…{{/%1}}.</source>
        <translation>“%1”包含多个值。请用区块写出：{{#%1}}…{{/%1}}。</translation>
    </message>
    <message>
        <source>The template gives more than %1 MiB of text.</source>
        <translation>模板生成的文本超过了 %1 MiB。</translation>
    </message>
    <message>
        <source>A tag of the template starts here and never ends.</source>
        <translation>模板中有一个标签从这里开始，但没有结束。</translation>
    </message>
    <message>
        <source>The section “%1” starts here, and {{/%1}} does not end it.</source>
        <translation>区块“%1”从这里开始，但没有以 {{/%1}} 结束。</translation>
    </message>
    <message>
        <source>{{/%1}} ends no section.</source>
        <translation>{{/%1}} 没有对应的区块。</translation>
    </message>
    <message>
        <source>New delimiters are set like this: {{=[[ ]]=}}.</source>
        <translation>更换定界符的写法是：{{=[[ ]]=}}。</translation>
    </message>
    <message>
        <source>Three braces start a tag for unescaped text. For a brace before a tag, put a space between them.</source>
        <translation>三个花括号表示不转义的标签。如果要在标签前写花括号，请在中间加一个空格。</translation>
    </message>
    <message>
        <source>A template is one file, and cannot take in the partial “%1”.</source>
        <translation>模板只能是单个文件，不能引入子模板“%1”。</translation>
    </message>
    <message>
        <source>The template&apos;s sections nest more than %1 deep.</source>
        <translation>模板的区块嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>%1 tiles get no shape, because only the map declares them solid. The first is “%2”.</source>
        <translation>%1 个图块不会得到形状，因为它们只是在地图中被标为实体。第一个是“%2”。</translation>
    </message>
    <message>
        <source>These layers have no set number, so another scene&apos;s export may ignore the wrong ones: %1. Give them the same numbers in every scene, under Edit &gt; Collision Layers.</source>
        <translation>这些碰撞层没有固定编号，另一个场景的导出可能会忽略错误的层：%1。请在“编辑 &gt; 碰撞层”中，给每个场景设置相同的编号。</translation>
    </message>
    <message>
        <source>Matter filters only whole bodies, and %1 assets mix layers that hit different things. “sift”, on the manual&apos;s Phaser page, tells their parts apart.</source>
        <translation>Matter 只按整个刚体过滤，而有 %1 个素材混用了碰撞对象不同的层。手册 Phaser 一页中的“sift”可区分它们的部件。</translation>
    </message>
    <message>
        <source>These layers have no set number, so the masks of other exports may lack them: %1. Give them these names in Godot under Project Settings &gt; Layer Names &gt; 2D Physics, or number them in every scene under Edit &gt; Collision Layers.</source>
        <translation>这些碰撞层没有固定编号，其他导出的掩码可能不包含它们：%1。请在 Godot 的“项目设置 &gt; 层名称 &gt; 2D 物理”中填入这些名称，或在“编辑 &gt; 碰撞层”中给每个场景设置编号。</translation>
    </message>
    <message>
        <source>The map has no layer of tiles or objects named “%1”. It has %2.</source>
        <translation>地图没有名为“%1”的图块层或对象层。现有的是 %2。</translation>
    </message>
    <message>
        <source>The map has no layer of tiles or objects named “%1”, nor any other.</source>
        <translation>地图没有名为“%1”的图块层或对象层，也没有其他这类图层。</translation>
    </message>
    <message>
        <source>Expected the names of two sprites, such as [&quot;ship&quot;, &quot;rock&quot;].</source>
        <translation>应为两个精灵的名称，例如 [&quot;ship&quot;, &quot;rock&quot;]。</translation>
    </message>
    <message>
        <source>It has no collider on this frame, so there is nothing to test.</source>
        <translation>它在这一帧没有碰撞体，无从检测。</translation>
    </message>
    <message>
        <source>The two share bounds of more than %1 pixels, which is the limit for stepping through.</source>
        <translation>两者包围盒的重叠部分超过了 %1 个像素，无法单步演示。</translation>
    </message>
    <message>
        <source>Expected the number of a tick but found: %1</source>
        <translation>应为逻辑帧的序号，实际为：%1</translation>
    </message>
    <message>
        <source>There is no algorithm named “%1”.</source>
        <translation>没有名为“%1”的算法。</translation>
    </message>
    <message>
        <source>The level check has no kind of finding named “%1”.</source>
        <translation>关卡检查没有名为“%1”的问题类型。</translation>
    </message>
    <message>
        <source>That would be %1 frames, and the limit is %2. Choose a shorter range.</source>
        <translation>这样会有 %1 帧，而上限是 %2 帧。请缩短范围。</translation>
    </message>
    <message>
        <source>The GIF would be %1 × %2 pixels, and the limit is %3 a side. Choose a smaller size.</source>
        <translation>GIF 将是 %1 × %2 像素，而每边的上限是 %3。请选小一些的尺寸。</translation>
    </message>
    <message>
        <source>Not saved: “%1” has the name of a frame, but Graze did not export it. Choose another name.</source>
        <translation>未保存：“%1”与序列帧重名，但它不是 Graze 导出的。请换一个名称。</translation>
    </message>
    <message>
        <source>Not saved: the folder “%1” does not exist, or cannot be written to.</source>
        <translation>未保存：文件夹“%1”不存在或无法写入。</translation>
    </message>
    <message>
        <source>“%1” could not be replaced, so the frames in this folder are not all there.</source>
        <translation>无法替换“%1”，此文件夹中的序列帧不完整。</translation>
    </message>
    <message>
        <source>A position or a move is not a finite number.</source>
        <translation>位置或位移不是有限的数值。</translation>
    </message>
    <message>
        <source>A broad phase cannot be copied as code. Choose a test of one pair.</source>
        <translation>粗检测不能复制为代码，请选择针对一对精灵的检测。</translation>
    </message>
    <message>
        <source>This broad phase needs more than %1 tests here, which is the limit.</source>
        <translation>这种粗检测在这里需要比较 %1 次以上，超出了上限。</translation>
    </message>
    <message>
        <source>The corners make more than %1 pairs, which is the limit for stepping through.</source>
        <translation>顶点两两配对超过了 %1 对，无法单步演示。</translation>
    </message>
    <message>
        <source>The folder holds no lessons, which are .graze files.</source>
        <translation>这个文件夹里没有课程（.graze 文件）。</translation>
    </message>
    <message>
        <source>A course is packed into a new or empty folder, and this is neither.</source>
        <translation>课程只能打包到新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>An error is measured against an image, and this sprite has none.</source>
        <translation>误差要对照图像来测量，而这个精灵没有图像。</translation>
    </message>
    <message>
        <source>The task has no goals, so there is nothing to mark.</source>
        <translation>这一课没有目标，无从批改。</translation>
    </message>
    <message>
        <source>It has none of the task&apos;s sprites, so it is no answer to this task.</source>
        <translation>其中没有这一课的任何精灵，不是这一课的作业。</translation>
    </message>
    <message>
        <source>The goal needs %1 different sprites. Name them, or pin a pair.</source>
        <translation>这个目标需要 %1 个不同的精灵。请指定精灵，或固定一对。</translation>
    </message>
    <message>
        <source>The command “%1” was not found.</source>
        <translation>找不到命令“%1”。</translation>
    </message>
    <message>
        <source>The command “%1” was not found. Give the program and its arguments as separate words, not in one pair of quotes.</source>
        <translation>找不到命令“%1”。程序和参数要分开写，不要放在同一对引号里。</translation>
    </message>
    <message>
        <source>The command “%1” was not found. For the program in this folder, write “./%1”.</source>
        <translation>找不到命令“%1”。要运行当前文件夹里的程序，请写“./%1”。</translation>
    </message>
    <message>
        <source>“%1” could not be started as a program. Compile it first, or put its interpreter before it, such as python3.</source>
        <translation>无法把“%1”当作程序启动。请先编译，或在前面加上解释器，例如 python3。</translation>
    </message>
    <message>
        <source>The program crashed (%1).</source>
        <translation>程序崩溃了（%1）。</translation>
    </message>
    <message>
        <source>The program crashed or gave up, with exit status %1.</source>
        <translation>程序崩溃或出错退出，退出状态为 %1。</translation>
    </message>
    <message>
        <source>The program hangs: it timed out after %1 s, with answers to %2 of %3 cases. Look for a loop that never ends.</source>
        <translation>程序卡死：运行 %1 秒后超时，%3 个用例只回答了 %2 个。请检查有没有死循环。</translation>
    </message>
    <message>
        <source>The program hangs after its last answer, and timed out after %1 s. It must stop at the end of its input.</source>
        <translation>程序答完最后一个用例后没有退出，%1 秒后超时。读到输入末尾时它应当结束。</translation>
    </message>
    <message>
        <source>The program hangs, or starts slowly: it timed out after %1 s, and had not read its standard input.</source>
        <translation>程序卡死或启动太慢：%1 秒后超时，此时它还没有读取标准输入。</translation>
    </message>
    <message>
        <source>The program did not read its standard input. It must read a case from each line, and print one line of output for each.</source>
        <translation>程序没有读取标准输入。它应每行读入一个用例，并为每个用例输出一行。</translation>
    </message>
    <message>
        <source>The program printed too few lines: it answered %1 of %2 cases. It must print one line of output for each.</source>
        <translation>程序输出的行数太少：%2 个用例只回答了 %1 个。每个用例都要输出一行。</translation>
    </message>
    <message>
        <source>The program printed too many lines: its output went on after line %1. It must print one for each case, and stop at the end of its input.</source>
        <translation>程序输出的行数太多：第 %1 行之后还有输出。每个用例只输出一行，读到输入末尾就结束。</translation>
    </message>
    <message>
        <source>The program printed “%2” on line %1 of its output, where 1, 0, true or false was expected. Print anything else to standard error.</source>
        <translation>程序输出的第 %1 行是“%2”，而这里应为 1、0、true 或 false。其他内容请输出到标准错误。</translation>
    </message>
    <message>
        <source>The program did not compile.</source>
        <translation>程序没有通过编译。</translation>
    </message>
    <message>
        <source>The compiler timed out after %1 s.</source>
        <translation>编译器运行 %1 秒后超时。</translation>
    </message>
    <message>
        <source>There is not one answer for each case.</source>
        <translation>答案数与用例数不符。</translation>
    </message>
    <message>
        <source>A goal of this kind takes no algorithm.</source>
        <translation>这种目标不使用算法。</translation>
    </message>
    <message>
        <source>It answers another lesson, “%1”.</source>
        <translation>这是另一课（“%1”）的作业。</translation>
    </message>
    <message>
        <source>Box %1 is inside out, or has an edge that is not a finite number.</source>
        <translation>第 %1 号包围盒的边界颠倒了，或者有一条边不是有限数。</translation>
    </message>
    <message>
        <source>The hits are still being counted.</source>
        <translation>碰撞仍在统计中。</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>Horizontal span</source>
        <translation>仅比较 x 轴</translation>
    </message>
    <message>
        <source>Bounding box (AABB)</source>
        <translation>包围盒（AABB）</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>圆心距</translation>
    </message>
    <message>
        <source>Pixel masks</source>
        <translation>像素掩码</translation>
    </message>
    <message>
        <source>Two circles</source>
        <translation>圆与圆</translation>
    </message>
    <message>
        <source>Circle and rectangle</source>
        <translation>圆与矩形</translation>
    </message>
    <message>
        <source>Point in polygon</source>
        <translation>点在多边形内</translation>
    </message>
    <message>
        <source>Separating axes (SAT)</source>
        <translation>分离轴（SAT）</translation>
    </message>
    <message>
        <source>Minkowski difference</source>
        <translation>闵可夫斯基差</translation>
    </message>
    <message>
        <source>GJK: the gap</source>
        <translation>GJK：求间隙</translation>
    </message>
    <message>
        <source>EPA: the depth</source>
        <translation>EPA：求穿透深度</translation>
    </message>
    <message>
        <source>Ray and box (slabs)</source>
        <translation>射线与包围盒（平板法）</translation>
    </message>
    <message>
        <source>Ray and circle</source>
        <translation>射线与圆</translation>
    </message>
    <message>
        <source>Swept shape</source>
        <translation>形状扫掠</translation>
    </message>
    <message>
        <source>Brute force</source>
        <translation>暴力枚举</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Quadtree</source>
        <translation>四叉树</translation>
    </message>
    <message>
        <source>Sweep and prune</source>
        <translation>扫描剪枝（SAP）</translation>
    </message>
    <message>
        <source>Box tree (BVH)</source>
        <translation>包围盒树（BVH）</translation>
    </message>
    <message>
        <source>Push out</source>
        <translation>推出</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>The scene ignores the layers of these two. The algorithm runs as if it did not.</source>
        <translation>场景设置了忽略这两者的碰撞层，这里仍照常运行算法。</translation>
    </message>
    <message>
        <source>“%1” is not convex, so the algorithm runs on one convex piece of it.</source>
        <translation>“%1”不是凸形，算法只处理它的一个凸块。</translation>
    </message>
    <message>
        <source>“%1” is an open line, so it is closed here.</source>
        <translation>“%1”是折线，这里把它首尾相连。</translation>
    </message>
    <message>
        <source>“%1” is round, so a polygon inside it stands in.</source>
        <translation>“%1”带圆弧，这里用它的内接多边形代替。</translation>
    </message>
    <message>
        <source>Hit: the ray starts inside, so the fraction is 0.</source>
        <translation>命中：射线的起点就在内部，所以比例是 0。</translation>
    </message>
    <message>
        <source>Hit: at %1 of its way the ray enters at %2, where the normal is %3.</source>
        <translation>命中：射线走到全程的 %1 时从 %2 进入，该处的法线是 %3。</translation>
    </message>
    <message>
        <source>A box is where two slabs cross. Start with the whole ray, from 0 to 1, and cut it down to each.</source>
        <translation>包围盒是两块平板的交集。从整条射线（0 到 1）开始，依次用每块平板裁剪它。</translation>
    </message>
    <message>
        <source>This slab is the band between the box&apos;s edges at %1 and %2.</source>
        <translation>这块平板就是包围盒 %1 和 %2 两条边之间的区域。</translation>
    </message>
    <message>
        <source>No hit: the ray runs along the slab, and not inside it.</source>
        <translation>未命中：射线与平板平行，而且不在平板内。</translation>
    </message>
    <message>
        <source>The ray runs along the slab, inside it, so nothing is cut off.</source>
        <translation>射线与平板平行，而且在平板内，不用裁剪。</translation>
    </message>
    <message>
        <source>The ray&apos;s line crosses those edges at %1 and %2 of its way.</source>
        <translation>射线所在的直线分别在全程的 %1 和 %2 处穿过这两条边。</translation>
    </message>
    <message>
        <source>No hit: it would enter at %1 but has left by %2, so nothing of the ray is in both slabs.</source>
        <translation>未命中：要到 %1 才进入，可在 %2 就已离开，射线没有哪一段同时位于两块平板内。</translation>
    </message>
    <message>
        <source>Keep the latest entry and the earliest exit. The ray is left from %1 to %2.</source>
        <translation>取最晚的进入和最早的离开，射线还剩 %1 到 %2 这一段。</translation>
    </message>
    <message>
        <source>A·t² + B·t + C from t = 0 to 1: below 0 inside the circle</source>
        <translation>A·t² + B·t + C（t 从 0 到 1）：小于 0 即在圆内</translation>
    </message>
    <message>
        <source>Measure from the center. At the fraction t, the ray is at m + move · t.</source>
        <translation>以圆心为原点。走到比例 t 时，射线位于 m + move · t。</translation>
    </message>
    <message>
        <source>It is on the circle where that is one radius long. Squared, this is A·t² + B·t + C = 0.</source>
        <translation>这个向量的长度等于半径时，点就在圆上。两边平方，得到 A·t² + B·t + C = 0。</translation>
    </message>
    <message>
        <source>No hit: the discriminant is not above 0, so the ray&apos;s line never gets inside the circle.</source>
        <translation>未命中：判别式不大于 0，射线所在的直线进不了圆。</translation>
    </message>
    <message>
        <source>The discriminant is above 0, so there are two roots: where the line goes in, and where it comes out.</source>
        <translation>判别式大于 0，方程有两个根：直线进入圆和离开圆的位置。</translation>
    </message>
    <message>
        <source>The lesser root, %1, is where it goes in.</source>
        <translation>较小的根 %1 就是进入的位置。</translation>
    </message>
    <message>
        <source>No hit: that is behind the ray&apos;s start or past its end.</source>
        <translation>未命中：这个位置在射线的起点之前，或终点之后。</translation>
    </message>
    <message>
        <source>The gray shape is all that b sweeps on its way. Find the first moment t at which b meets a.</source>
        <translation>灰色区域是 b 一路扫过的范围。要找的是 b 最早碰到 a 的时刻 t。</translation>
    </message>
    <message>
        <source>Hit: the time of impact is %1, and the normal is %2.</source>
        <translation>碰撞：发生在 t = %1 时，法线是 %2。</translation>
    </message>
    <message>
        <source>GJK gives a gap of %1 px. All of a lies behind the dashed line.</source>
        <translation>GJK 算出间隙为 %1 像素。a 整个都在虚线的另一侧。</translation>
    </message>
    <message>
        <source>No hit: b does not come any nearer to that line.</source>
        <translation>未碰撞：b 并没有向这条线靠近。</translation>
    </message>
    <message>
        <source>Over its whole move, b comes %1 px nearer to that line.</source>
        <translation>走完全程，b 会向这条线靠近 %1 像素。</translation>
    </message>
    <message>
        <source>So it can safely go on to the line, which it reaches at t = %1.</source>
        <translation>所以可以放心地把它推进到这条线上，此时 t = %1。</translation>
    </message>
    <message>
        <source>No hit: the move ends before b gets past that line.</source>
        <translation>未碰撞：b 还没越过这条线，移动就结束了。</translation>
    </message>
    <message>
        <source>The difference a − b, and the origin</source>
        <translation>闵可夫斯基差 a − b 与原点</translation>
    </message>
    <message>
        <source>Hit: the shortest way out moves b by %1 px along %2.</source>
        <translation>碰撞：最小平移向量是把 b 沿 %2 移动 %1 像素。</translation>
    </message>
    <message>
        <source>Hit: moving b by %1 px along %2 parts these two pieces. The whole shapes may need more.</source>
        <translation>碰撞：把 b 沿 %2 移动 %1 像素，就能分开这两个凸块。分开完整的形状可能需要更远。</translation>
    </message>
    <message>
        <source>The boxes of “%1” and “%2” overlap, so this pair goes on to the exact test.</source>
        <translation>“%1”和“%2”的包围盒重叠，这一对交给精检测。</translation>
    </message>
    <message>
        <source>The boxes of “%1” and “%2” do not overlap.</source>
        <translation>“%1”和“%2”的包围盒不重叠。</translation>
    </message>
    <message>
        <source>Done. Pairs found: %1. Tests made: %2. Possible pairs: %3.</source>
        <translation>完成。找到 %1 对，比较了 %2 次；两两组合共有 %3 对。</translation>
    </message>
    <message>
        <source>Only the first %1 sprites are stepped through.</source>
        <translation>只演示前 %1 个精灵。</translation>
    </message>
    <message>
        <source>Test each box against every later one. Twice the boxes take four times the tests.</source>
        <translation>每个包围盒都与它后面的每一个比较。数量翻倍，比较次数就变成四倍。</translation>
    </message>
    <message>
        <source>Cells that small would be too many, so they are %1 px.</source>
        <translation>单元这么小，数量会过多，所以改用 %1 像素。</translation>
    </message>
    <message>
        <source>Cut the world into cells of %1 px. Only boxes that share a cell can overlap.</source>
        <translation>把世界划分成 %1 像素见方的单元。只有同处一个单元的包围盒才可能重叠。</translation>
    </message>
    <message>
        <source>Enter this box in each cell that it reaches into: %1 in all.</source>
        <translation>把这个包围盒登记到它覆盖的每个单元里，共 %1 个。</translation>
    </message>
    <message>
        <source>Sort the boxes by their left edges, and sweep a line across them from left to right.</source>
        <translation>把包围盒按左边界排序，再用一条扫描线从左扫到右。</translation>
    </message>
    <message>
        <source>“%1” starts at x = %2.</source>
        <translation>“%1”从 x = %2 开始。</translation>
    </message>
    <message>
        <source>It is %1 px wide, so it ends at x = %2.</source>
        <translation>它宽 %1 像素，所以到 x = %2 结束。</translation>
    </message>
    <message>
        <source>No hit: “%1” ends at %2, and “%3” only starts at %4.</source>
        <translation>未碰撞：“%1”到 %2 就结束了，而“%3”从 %4 才开始。</translation>
    </message>
    <message>
        <source>“%1” ends at %2, past the start of “%3” at %4, so go on.</source>
        <translation>“%1”到 %2 结束，越过了“%3”的起点 %4，继续。</translation>
    </message>
    <message>
        <source>Hit: the x ranges overlap. The test never looked at y.</source>
        <translation>碰撞：x 范围重叠。这项检测完全没有看 y。</translation>
    </message>
    <message>
        <source>The box of “%1” is its frame, cut down to whole pixels: left, top, right, bottom.</source>
        <translation>“%1”的包围盒就是它的图片范围，截断为整数：左、上、右、下。</translation>
    </message>
    <message>
        <source>What both cover starts at the greater of the left edges, %1 and %2.</source>
        <translation>公共部分的起点，是两条左边界 %1 和 %2 中较大的那个。</translation>
    </message>
    <message>
        <source>It ends at the lesser of the right edges, %1 and %2.</source>
        <translation>终点是两条右边界 %1 和 %2 中较小的那个。</translation>
    </message>
    <message>
        <source>No hit: from %1 to %2 there is no room, so the boxes share nothing.</source>
        <translation>未碰撞：从 %1 到 %2 是空区间，两个包围盒没有公共部分。</translation>
    </message>
    <message>
        <source>On this axis they share the %3 px from %1 to %2, so go on.</source>
        <translation>在这条轴上，从 %1 到 %2 的 %3 像素是公共的，继续。</translation>
    </message>
    <message>
        <source>The same on y: the greater of the top edges, %1 and %2.</source>
        <translation>y 方向同理：取两条上边界 %1 和 %2 中较大的。</translation>
    </message>
    <message>
        <source>And the lesser of the bottom edges, %1 and %2.</source>
        <translation>再取两条下边界 %1 和 %2 中较小的。</translation>
    </message>
    <message>
        <source>Hit: the boxes share %1 × %2 px, whether or not there is art in it.</source>
        <translation>碰撞：两个包围盒有 %1 × %2 像素的公共部分，不管那里有没有图像。</translation>
    </message>
    <message>
        <source>The radius of “%1” is half the longer side of its frame: %2.</source>
        <translation>“%1”的半径取图片长边的一半：%2。</translation>
    </message>
    <message>
        <source>The center of “%1” lies one radius right of its top-left corner, and one below.</source>
        <translation>从“%1”的左上角向右、向下各量一个半径，就是它的圆心。</translation>
    </message>
    <message>
        <source>dx is the way from one center to the other in x: one side of a right triangle.</source>
        <translation>dx 是两个圆心在 x 方向的差，也就是直角三角形的一条直角边。</translation>
    </message>
    <message>
        <source>dy is the way in y: the other side.</source>
        <translation>dy 是 y 方向的差，即另一条直角边。</translation>
    </message>
    <message>
        <source>By Pythagoras the long side is √(%1² + %2²) = %3.</source>
        <translation>根据勾股定理，斜边是 √(%1² + %2²) = %3。</translation>
    </message>
    <message>
        <source>The radii add up to %1. The circles overlap while the second center is within that reach of the first.</source>
        <translation>半径和是 %1。只要第二个圆心落在第一个圆心的这个范围内，两圆就重叠。</translation>
    </message>
    <message>
        <source>Is the distance, %1, less than the sum of the radii, %2?</source>
        <translation>圆心距 %1 是否小于半径和 %2？</translation>
    </message>
    <message>
        <source>Their squares, %1 and %2, compare the same way, and need no square root.</source>
        <translation>改为比较它们的平方 %1 和 %2，结果相同，还省去了开方。</translation>
    </message>
    <message>
        <source>Hit: the centers are closer than the sum of the radii.</source>
        <translation>碰撞：圆心距小于半径和。</translation>
    </message>
    <message>
        <source>No hit: the centers are no closer than the sum of the radii.</source>
        <translation>未碰撞：圆心距不小于半径和。</translation>
    </message>
    <message>
        <source>A round shape counts as its center or its middle line here. The radius comes in at the end.</source>
        <translation>这里把圆看作圆心，把胶囊体看作中轴线，半径留到最后再算。</translation>
    </message>
    <message>
        <source>The support points: p is the farthest corner of a in that direction, and q the farthest of b against it.</source>
        <translation>求支撑点：p 是 a 在这个方向上最远的顶点，q 是 b 在反方向上最远的顶点。</translation>
    </message>
    <message>
        <source>So p − q is the farthest point of the whole difference that way, found without building it.</source>
        <translation>于是 p − q 就是整个闵可夫斯基差在这个方向上最远的点，而我们并不需要构造闵可夫斯基差。</translation>
    </message>
    <message>
        <source>No hit: they only touch.</source>
        <translation>未碰撞：两者只是接触。</translation>
    </message>
    <message>
        <source>No hit: the gap is %1 px.</source>
        <translation>未碰撞：间隙为 %1 像素。</translation>
    </message>
    <message>
        <source>Start with any point of the difference. From there GJK walks toward the origin.</source>
        <translation>从闵可夫斯基差上任意一点开始，GJK 会由此一步步逼近原点。</translation>
    </message>
    <message>
        <source>The simplex holds the origin, so the difference does too.</source>
        <translation>单纯形包含原点，所以闵可夫斯基差也包含原点。</translation>
    </message>
    <message>
        <source>v is the simplex&apos;s nearest point to the origin, %1 px away. Corners that it does not need are dropped.</source>
        <translation>v 是单纯形上离原点最近的点，距离 %1 像素。用不到的顶点被丢弃。</translation>
    </message>
    <message>
        <source>v is the simplex&apos;s nearest point to the origin, %1 px away.</source>
        <translation>v 是单纯形上离原点最近的点，距离 %1 像素。</translation>
    </message>
    <message>
        <source>Search from there in the direction of the origin.</source>
        <translation>从这里朝着原点的方向搜索。</translation>
    </message>
    <message>
        <source>w gets no farther that way than v does. So v is the nearest point of all.</source>
        <translation>在这个方向上，w 并不比 v 走得更远，所以 v 就是整个闵可夫斯基差上最近的点。</translation>
    </message>
    <message>
        <source>w gets %1 px farther that way than v, so it joins the simplex.</source>
        <translation>在这个方向上，w 比 v 多走了 %1 像素，把它加入单纯形。</translation>
    </message>
    <message>
        <source>Hit: there is no gap. EPA goes on from this simplex, and finds the depth.</source>
        <translation>碰撞：没有间隙。EPA 会从这个单纯形接着求出穿透深度。</translation>
    </message>
    <message>
        <source>Hit: the distance, %1, is less than the radii, %2.</source>
        <translation>碰撞：距离 %1 小于半径和 %2。</translation>
    </message>
    <message>
        <source>This edge of the polygon is the nearest to the origin, %1 px away. The depth is at least that.</source>
        <translation>多边形的这条边离原点最近，距离 %1 像素。穿透深度至少有这么大。</translation>
    </message>
    <message>
        <source>Search outward from that edge.</source>
        <translation>沿这条边的法线向外搜索。</translation>
    </message>
    <message>
        <source>Nothing lies beyond the edge, so it is on the outline of the difference.</source>
        <translation>这条边之外再没有别的点，说明它就在闵可夫斯基差的轮廓上。</translation>
    </message>
    <message>
        <source>w lies %1 px beyond the edge, so the polygon grows to take it in.</source>
        <translation>w 在这条边之外 %1 像素，把多边形扩展到 w。</translation>
    </message>
    <message>
        <source>GJK ends with a simplex that holds the origin. EPA grows it until it meets the outline of the difference.</source>
        <translation>GJK 结束时，单纯形包含原点。EPA 不断扩展它，直到碰上闵可夫斯基差的轮廓。</translation>
    </message>
    <message>
        <source>GJK ends %1 px short of the origin, so there is nothing for EPA to grow. Drag the two deeper into each other.</source>
        <translation>GJK 停在离原点 %1 像素的地方，EPA 无从扩展。请把两者拖得再深一些。</translation>
    </message>
    <message>
        <source>The arrow from a corner of b to a corner of a is %1. Drawn from the origin, it gives a point.</source>
        <translation>从 b 的顶点指向 a 的顶点的向量是 %1。把它的起点移到原点，就得到一个点。</translation>
    </message>
    <message>
        <source>Subtract every point of b from every point of a. Where the two share a point, one result is the origin.</source>
        <translation>用 a 的每个点减去 b 的每个点。只要两者有公共点，结果中就有原点。</translation>
    </message>
    <message>
        <source>The hull of those points is the Minkowski difference. Dragging a sprite moves it, and never changes its shape.</source>
        <translation>这些点的凸包就是闵可夫斯基差。拖动精灵只会让它平移，不会改变它的形状。</translation>
    </message>
    <message>
        <source>A round shape is a point or a line, grown by its radius. So the difference grows by %1.</source>
        <translation>圆和胶囊体是点或线段按半径外扩而成的，所以闵可夫斯基差也要外扩 %1。</translation>
    </message>
    <message>
        <source>The origin is %1 px inside the outline. That is the depth of the overlap.</source>
        <translation>原点在轮廓内 %1 像素处，这就是穿透深度。</translation>
    </message>
    <message>
        <source>The origin is %1 px outside the outline. That is the gap between the two.</source>
        <translation>原点在轮廓外 %1 像素处，这就是两者的间隙。</translation>
    </message>
    <message>
        <source>Laid around a, it holds every place of b&apos;s center at which they hit. The error map draws just this, for the pixels and for a cheap test.</source>
        <translation>把它套在 a 周围，b 的中心落在其中就会碰撞。误差图就是分别按像素和按某种简单检测画出这个区域，再加以对比。</translation>
    </message>
    <message>
        <source>Hit: the origin is inside the difference.</source>
        <translation>碰撞：原点在闵可夫斯基差内部。</translation>
    </message>
    <message>
        <source>No hit: the origin is not inside the difference.</source>
        <translation>未碰撞：原点不在闵可夫斯基差内部。</translation>
    </message>
    <message>
        <source>The bits, enlarged</source>
        <translation>放大后的各个比特</translation>
    </message>
    <message>
        <source>Each sprite has a mask: a bit for each pixel, which is 1 where the art is opaque.</source>
        <translation>每个精灵都有一张掩码：一个像素对应一个比特，不透明处为 1。</translation>
    </message>
    <message>
        <source>No hit: the masks&apos; bounds share no pixel, so no bit needs a look.</source>
        <translation>未碰撞：两张掩码的范围没有交集，一个比特都不用看。</translation>
    </message>
    <message>
        <source>Only the %1 × %2 pixels in both masks&apos; bounds can hit.</source>
        <translation>只有两张掩码范围相交的 %1 × %2 个像素才可能碰撞。</translation>
    </message>
    <message>
        <source>Hit: in row %1 both have a 1 in the same place. ANDs needed: %2.</source>
        <translation>碰撞：在 y = %1 处，两者有同一位都是 1。共做了 %2 次按位与。</translation>
    </message>
    <message>
        <source>One AND tests 32 pixels of row %1. No place has a 1 in both, so go on.</source>
        <translation>一次按位与就能比较 y = %1 处的 32 个像素。没有哪一位同时为 1，继续。</translation>
    </message>
    <message>
        <source>No hit: every AND gave 0. ANDs needed: %1.</source>
        <translation>未碰撞：%1 次按位与的结果全是 0。</translation>
    </message>
    <message>
        <source>By Pythagoras this is the square of the distance, %1. Its root is never needed.</source>
        <translation>根据勾股定理，这是圆心距 %1 的平方。全程都不需要开方。</translation>
    </message>
    <message>
        <source>Hit: the squared distance, %1, is less than the squared reach, %2.</source>
        <translation>碰撞：圆心距的平方 %1 小于半径和的平方 %2。</translation>
    </message>
    <message>
        <source>No hit: the squared distance, %1, is not less than the squared reach, %2.</source>
        <translation>未碰撞：圆心距的平方 %1 不小于半径和的平方 %2。</translation>
    </message>
    <message>
        <source>Start at the circle&apos;s center, and look for the rectangle&apos;s nearest point.</source>
        <translation>从圆心出发，寻找矩形上离它最近的点。</translation>
    </message>
    <message>
        <source>Turn the center back about the rectangle. In these coordinates, the rectangle is upright.</source>
        <translation>把圆心绕矩形中心反向旋转。在这个坐标系里，矩形是轴对齐的。</translation>
    </message>
    <message>
        <source>%1 lies between the edges at %2 and %3, so it stays.</source>
        <translation>%1 在 %2 和 %3 两条边之间，保持不变。</translation>
    </message>
    <message>
        <source>%1 lies outside the edges at %2 and %3, so it moves to the nearer one.</source>
        <translation>%1 在 %2 和 %3 两条边之外，把它限制到较近的那条边上。</translation>
    </message>
    <message>
        <source>No point of the rectangle is nearer to the center than this one, at %1 px.</source>
        <translation>这就是矩形上离圆心最近的点，距离 %1 像素。</translation>
    </message>
    <message>
        <source>Hit: the distance, %1, is less than the radius, %2.</source>
        <translation>碰撞：距离 %1 小于半径 %2。</translation>
    </message>
    <message>
        <source>No hit: the distance, %1, is not less than the radius, %2.</source>
        <translation>未碰撞：距离 %1 不小于半径 %2。</translation>
    </message>
    <message>
        <source>Send a ray to the right from the center of “%1”. Each edge that it crosses takes it in or out.</source>
        <translation>从“%1”的中心向右发出一条射线。每穿过一条边，它就进或出一次。</translation>
    </message>
    <message>
        <source>An end on the ray&apos;s line counts as above it, so that a vertex is not counted twice. Skip this edge.</source>
        <translation>正好落在射线所在直线上的端点算作在它上方，这样顶点就不会被数两次。跳过这条边。</translation>
    </message>
    <message>
        <source>Both ends of this edge are on the same side of the ray&apos;s line. Skip it.</source>
        <translation>这条边的两端在射线所在直线的同一侧，跳过。</translation>
    </message>
    <message>
        <source>This edge crosses the ray&apos;s line, at x = %1.</source>
        <translation>这条边与射线所在的直线相交于 x = %1。</translation>
    </message>
    <message>
        <source>That is right of the point, so the ray crosses it. Count it.</source>
        <translation>交点在起点的右侧，射线确实穿过了它，计数加一。</translation>
    </message>
    <message>
        <source>That is behind the ray&apos;s start, so it does not count.</source>
        <translation>交点在射线起点的后方，不计数。</translation>
    </message>
    <message>
        <source>Inside: the count of crossings, %1, is odd.</source>
        <translation>在内部：穿过了 %1 条边，是奇数。</translation>
    </message>
    <message>
        <source>Outside: the count of crossings, %1, is even.</source>
        <translation>在外部：穿过了 %1 条边，是偶数。</translation>
    </message>
    <message>
        <source>They do not overlap, so there is nothing to respond to. Drag one into the other.</source>
        <translation>两者没有重叠，无需响应。请把其中一个拖进另一个。</translation>
    </message>
    <message>
        <source>They overlap by %1 px. The normal is the direction of b&apos;s shortest way out.</source>
        <translation>穿透深度是 %1 像素。法线就是 b 最快脱离的方向。</translation>
    </message>
    <message>
        <source>b is not moving inward, so its velocity stays. Turning it here is what makes sprites stick.</source>
        <translation>b 没有向内运动，速度保持不变。如果这时也让它转向，精灵就会卡住。</translation>
    </message>
    <message>
        <source>Along the normal b&apos;s speed is %1. Below 0 means that it moves inward.</source>
        <translation>b 沿法线方向的速度是 %1，小于 0 表示它在向内运动。</translation>
    </message>
    <message>
        <source>This is the part of the velocity that points into the surface. The rest runs along it.</source>
        <translation>这是速度中指向表面内部的分量，其余的分量与表面平行。</translation>
    </message>
    <message>
        <source>Taking that part away twice mirrors it: b leaves with %1, as fast as it came.</source>
        <translation>把这个分量减去两次就是镜面反射：b 以 %1 离开，速率不变。</translation>
    </message>
    <message>
        <source>Taking that part away leaves %1: b slides along the surface.</source>
        <translation>减去这个分量后剩下 %1：b 沿着表面滑动。</translation>
    </message>
    <message>
        <source>The normal times the depth is the way out, or minimum translation vector.</source>
        <translation>法线乘以穿透深度，就是最小平移向量（MTV）。</translation>
    </message>
    <message>
        <source>Moved by that, b only touches a.</source>
        <translation>按该向量平移后，b 与 a 就只是接触了。</translation>
    </message>
    <message>
        <source>“%1” does not have the response Impulse, so it is infinitely heavy.</source>
        <translation>“%1”的响应不是“冲量”，所以它的质量视为无穷大。</translation>
    </message>
    <message>
        <source>First part them. If both can move, each goes half the way.</source>
        <translation>先把两者分开。如果都能移动，就各退一半。</translation>
    </message>
    <message>
        <source>They are not closing on each other, so both velocities stay.</source>
        <translation>两者并没有相互靠近，速度都保持不变。</translation>
    </message>
    <message>
        <source>Along the normal they close at %1 px a tick.</source>
        <translation>沿法线方向，两者每逻辑帧靠近 %1 像素。</translation>
    </message>
    <message>
        <source>The restitution, %1, is the share of that speed at which they will part: 1 is elastic, and 0 is clay.</source>
        <translation>恢复系数 %1 是分开速度与靠近速度之比：1 是完全弹性，0 则像泥团。</translation>
    </message>
    <message>
        <source>The inverse of a mass says how easily it is moved. A wall&apos;s is 0.</source>
        <translation>质量的倒数表示物体有多容易被推动，墙的是 0。</translation>
    </message>
    <message>
        <source>b gets this impulse, and a its opposite. Each one&apos;s velocity changes by it, divided by its mass.</source>
        <translation>b 受到这个冲量，a 受到反向的冲量。各自的速度变化量等于冲量除以质量。</translation>
    </message>
    <message>
        <source>a leaves with %1, and b with %2.</source>
        <translation>a 以 %1 离开，b 以 %2 离开。</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Shadow of a</source>
        <translation>a 的投影</translation>
    </message>
    <message>
        <source>Shadow of b</source>
        <translation>b 的投影</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠量</translation>
    </message>
    <message>
        <source>Convex shapes are apart if their shadows on some line do not overlap. Lines to try: %1.</source>
        <translation>只要在某条轴上的投影不重叠，两个凸形就是分离的。共有 %1 条轴要试。</translation>
    </message>
    <message>
        <source>The edge %1 gives an axis at right angles to it.</source>
        <translation>与边 %1 垂直的方向就是一条候选轴。</translation>
    </message>
    <message>
        <source>A round end has no edge. It gives the axis from its center through the other&apos;s nearest corner or center.</source>
        <translation>圆弧没有边。它的候选轴是圆心与对方最近的顶点或圆心的连线。</translation>
    </message>
    <message>
        <source>Project a onto the axis: its shadow runs from %1 to %2.</source>
        <translation>把 a 投影到这条轴上，得到区间 %1 到 %2。</translation>
    </message>
    <message>
        <source>The shadow of b runs from %1 to %2.</source>
        <translation>b 的投影是 %1 到 %2。</translation>
    </message>
    <message>
        <source>No hit: the shadows are %1 px apart. One separating axis is enough.</source>
        <translation>未碰撞：两段投影相隔 %1 像素。有一条分离轴就够了。</translation>
    </message>
    <message>
        <source>No hit: the shadows only touch. One separating axis is enough.</source>
        <translation>未碰撞：两段投影只是接触。有一条分离轴就够了。</translation>
    </message>
    <message>
        <source>b must move %1 px to clear a on this axis. That is the least so far, so keep it.</source>
        <translation>在这条轴上，b 要移动 %1 像素才能脱离 a。这是目前最小的，记下来。</translation>
    </message>
    <message>
        <source>b must move %1 px to clear a on this axis. An earlier axis needed no more.</source>
        <translation>在这条轴上，b 要移动 %1 像素才能脱离 a，并不比之前的更小。</translation>
    </message>
    <message>
        <source>Start with one node around everything. A node splits in four when it gets crowded.</source>
        <translation>从一个包住全部精灵的节点开始。节点太挤时就一分为四。</translation>
    </message>
    <message>
        <source>This box goes into the smallest node that holds all of it.</source>
        <translation>把这个包围盒放进能完整容纳它的最小节点。</translation>
    </message>
    <message>
        <source>This box lies across a dividing line, so it stays in the larger node.</source>
        <translation>这个包围盒跨在分割线上，只能留在较大的节点里。</translation>
    </message>
    <message>
        <source>The node is crowded, so it splits. Each box that fits into a quarter moves down.</source>
        <translation>节点太挤，一分为四。能放进某个子节点的包围盒都移下去。</translation>
    </message>
    <message>
        <source>Go down into a quarter. Boxes of the larger nodes that reach into it, and come along: %1 of %2.</source>
        <translation>进入一个子节点。上层的 %2 个包围盒中，有 %1 个伸进了这里，要一起带下来。</translation>
    </message>
    <message>
        <source>Put the boxes into ever smaller groups, each with a box around it. One test can then rule out two whole groups.</source>
        <translation>把包围盒层层分组，每组再套一个大包围盒。这样比较一次就能排除整整两组。</translation>
    </message>
    <message>
        <source>This node holds %1 boxes. Halve them along its longer side.</source>
        <translation>这个节点有 %1 个包围盒，沿它的长边把它们对半分开。</translation>
    </message>
    <message>
        <source>The boxes around these two groups overlap, so look into the larger group.</source>
        <translation>这两组的包围盒重叠，需要深入较大的一组。</translation>
    </message>
    <message>
        <source>The boxes around these two groups do not overlap. This one test rules out %1 pairs.</source>
        <translation>这两组的包围盒不重叠。这一次比较就排除了 %1 对。</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>命中点</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>The point is on the outline, where the count may be odd or even. To touch is not a hit.</source>
        <translation>这个点正好在轮廓上，计数可能是奇数，也可能是偶数。接触不算碰撞。</translation>
    </message>
    <message>
        <source>Neither sprite moves, so “%1” is lent a velocity.</source>
        <translation>两个精灵都不动，这里临时给了“%1”一个速度。</translation>
    </message>
    <message>
        <source>Sprites that have no collider are left out: %1.</source>
        <translation>有 %1 个精灵没有碰撞体，不参与检测。</translation>
    </message>
    <message>
        <source>The line reaches the next box. It drops those that it has passed (%1), and tests those that it is still on (%2).</source>
        <translation>扫描线到达下一个包围盒。已经扫过的 %1 个被移除；仍压在线上的 %2 个需要比较。</translation>
    </message>
    <message>
        <source>The hull of those points is the Minkowski difference of these two pieces. That of the whole shapes, in gray, is made of one for each pair of pieces.</source>
        <translation>这些点的凸包是这两个凸块的闵可夫斯基差。每一对凸块都有一个，合起来就是灰色区域，即完整形状的闵可夫斯基差。</translation>
    </message>
    <message>
        <source>Laid around a, it holds the places of b&apos;s center at which these two pieces hit. The gray shape holds all places, and is what the error map draws.</source>
        <translation>把它套在 a 周围，b 的中心落在其中时，这两个凸块就会碰撞。灰色区域是所有会碰撞的位置，误差图画的就是它。</translation>
    </message>
    <message>
        <source>“%1” is not a circle, so a circle around it stands in.</source>
        <translation>“%1”不是圆，这里用包住它的圆代替。</translation>
    </message>
    <message>
        <source>“%1” is not an upright rectangle, so its bounding box stands in.</source>
        <translation>“%1”不是轴对齐的矩形，这里用它的包围盒代替。</translation>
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
        <translation>碰撞：两个包围盒在 x 和 y 方向都重叠。</translation>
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
        <translation>未碰撞：两个包围盒相距 %1 像素。</translation>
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
        <source>Both sprites have the same x</source>
        <translation>两个精灵的 x 相同</translation>
    </message>
    <message>
        <source>A box needs a width and a height</source>
        <translation>包围盒的宽和高都不能为 0</translation>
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
        <translation>未碰撞：截断取整后，有一个包围盒是空的。</translation>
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
        <translation>此方法不看高度，而两个精灵一上一下。</translation>
    </message>
    <message>
        <source>This test ignores rotation and flips.</source>
        <translation>此方法忽略旋转和翻转。</translation>
    </message>
    <message>
        <source>Cutting the boxes down to whole pixels moved their edges.</source>
        <translation>包围盒的坐标被截断取整，边的位置变了。</translation>
    </message>
    <message>
        <source>A collider covers more than the art does here.</source>
        <translation>此处碰撞体比图像大。</translation>
    </message>
    <message>
        <source>The art reaches outside its colliders here.</source>
        <translation>此处图像超出了碰撞体。</translation>
    </message>
    <message>
        <source>A collider reaches outside its frame.</source>
        <translation>有碰撞体超出了图片的范围。</translation>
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
    <message>
        <source>Does the right sprite start before the left one ends?</source>
        <translation>右侧精灵的左边界是否小于左侧精灵的右边界？</translation>
    </message>
    <message>
        <source>On x, is the greater left before the lesser right?</source>
        <translation>x 方向：较大的左边界是否小于较小的右边界？</translation>
    </message>
    <message>
        <source>On y, is the greater top before the lesser bottom?</source>
        <translation>y 方向：较大的上边界是否小于较小的下边界？</translation>
    </message>
    <message>
        <source>Is the distance less than the sum of radii?</source>
        <translation>圆心距是否小于半径和？</translation>
    </message>
    <message>
        <source>Are the shapes&apos; cores closer than their radii?</source>
        <translation>去掉半径后，两个形状的距离是否小于半径和？</translation>
    </message>
    <message>
        <source>On axis %1, does each shadow start before the other ends?</source>
        <translation>两段投影在轴 %1 上是否重叠？</translation>
    </message>
    <message>
        <source>Is the overlap deeper than a mere touch?</source>
        <translation>两者是否真的重叠，而不只是接触？</translation>
    </message>
    <message>
        <source>Is the gap between them below zero?</source>
        <translation>两者的间隙是否小于零？</translation>
    </message>
    <message>
        <source>Do they share at least one pixel?</source>
        <translation>两者是否至少共有一个像素？</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>A hitbox lands. It may reach past the art.</source>
        <translation>攻击框命中。攻击框可以超出图像。</translation>
    </message>
    <message>
        <source>A polyline has no area, so it covers no pixel.</source>
        <translation>折线没有面积，不覆盖任何像素。</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>right one&apos;s x</source>
        <translation>右侧精灵的 x</translation>
    </message>
    <message>
        <source>left one&apos;s x</source>
        <translation>左侧精灵的 x</translation>
    </message>
    <message>
        <source>its width</source>
        <translation>它的宽度</translation>
    </message>
    <message>
        <source>left one&apos;s end</source>
        <translation>左侧精灵的右端</translation>
    </message>
    <message>
        <source>one&apos;s x</source>
        <translation>一个的 x</translation>
    </message>
    <message>
        <source>the other&apos;s x</source>
        <translation>另一个的 x</translation>
    </message>
    <message>
        <source>shorter side</source>
        <translation>短边</translation>
    </message>
    <message>
        <source>greater left</source>
        <translation>较大的左边界</translation>
    </message>
    <message>
        <source>lesser right</source>
        <translation>较小的右边界</translation>
    </message>
    <message>
        <source>greater top</source>
        <translation>较大的上边界</translation>
    </message>
    <message>
        <source>lesser bottom</source>
        <translation>较小的下边界</translation>
    </message>
    <message>
        <source>center distance</source>
        <comment>of circles</comment>
        <translation>圆心距</translation>
    </message>
    <message>
        <source>sum of radii</source>
        <translation>半径和</translation>
    </message>
    <message>
        <source>distance of cores</source>
        <translation>中轴间距</translation>
    </message>
    <message>
        <source>later start</source>
        <translation>较大的起点</translation>
    </message>
    <message>
        <source>earlier end</source>
        <translation>较小的终点</translation>
    </message>
    <message>
        <source>a mere touch</source>
        <translation>恰好接触</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>穿透深度</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>shared pixels</source>
        <translation>公共像素</translation>
    </message>
    <message>
        <source>center distance</source>
        <translation>中心距</translation>
    </message>
    <message>
        <source>One sprite lies in a hollow of the other, which this test fills in.</source>
        <translation>一个精灵位于另一个的凹处，而这种检测把凹处也算了进去。</translation>
    </message>
    <message>
        <source>Do the shadows overlap on all axes, even this one?</source>
        <translation>每条轴上的投影都重叠吗？重叠最少的一条：</translation>
    </message>
    <message>
        <source>Do the shadows overlap on the axis shown?</source>
        <translation>在图中这条轴上，两段投影是否重叠？</translation>
    </message>
    <message>
        <source>The boxes overlap only where the sprites leave them empty.</source>
        <translation>两个包围盒只有空白处重叠。</translation>
    </message>
    <message>
        <source>The radius is half the sprite&apos;s longer side, so the circle takes in empty space.</source>
        <translation>半径取的是精灵长边的一半，把空白处也圈了进去。</translation>
    </message>
    <message>
        <source>A sprite is not square, and this test then puts its circle off center.</source>
        <translation>精灵的宽高不等时，此方法的圆心会偏离精灵中心。</translation>
    </message>
    <message>
        <source>A sprite reaches outside its circle.</source>
        <translation>精灵超出了检测用的圆。</translation>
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
        <translation>最小平移向量 %1</translation>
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
        <translation>使用圆形碰撞体</translation>
    </message>
    <message>
        <source>Rectangular Bound</source>
        <translation>使用矩形碰撞体</translation>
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
        <source>Drag to insert a vertex.</source>
        <translation>拖动以插入顶点。</translation>
    </message>
    <message>
        <source>first contact at t = %1</source>
        <translation>首次碰撞于 t = %1</translation>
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
        <translation>轮廓自相交。</translation>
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
        <translation>图片内的 X 坐标</translation>
    </message>
    <message>
        <source>Y in the frame</source>
        <translation>图片内的 Y 坐标</translation>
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
        <translation>逻辑帧</translation>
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
        <translation>单击事件可跳到它发生的逻辑帧。</translation>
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
        <source>This frame only</source>
        <translation>仅当前帧</translation>
    </message>
    <message>
        <source>Cut into convex pieces</source>
        <translation>切成凸块</translation>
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
        <source>Select a sprite with an image: a plain shape is its own collider.</source>
        <translation>请选择带图片的精灵：纯形状本身就是碰撞体。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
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
        <translation>告诉学生做什么、观察什么</translation>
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
        <translation>%1 方向的速度（像素/逻辑帧）</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Move in %1 while W, A, S or D is held, pixels a tick</source>
        <translation>按住 W、A、S、D 时在 %1 方向的移动量（像素/逻辑帧）</translation>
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
        <translation>播放时显示动画</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>动画名</translation>
    </message>
    <message>
        <source>Named animation</source>
        <translation>具名动画</translation>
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
        <translation>间隔（逻辑帧）</translation>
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
        <translation>碰撞开始时暂停多少个逻辑帧</translation>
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
        <translation>边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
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
        <translation>一个填满整张图片的矩形</translation>
    </message>
    <message>
        <source>One circle as wide as the frame</source>
        <translation>一个与图片同宽的圆</translation>
    </message>
    <message>
        <source>Fit…</source>
        <translation>拟合…</translation>
    </message>
    <message>
        <source>Fit colliders to the art</source>
        <translation>按图像拟合碰撞体</translation>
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
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Tick %1 · the end</source>
        <translation>逻辑帧 %1 · 已结束</translation>
    </message>
    <message>
        <source>Tick %1 · frozen by a hit</source>
        <translation>逻辑帧 %1 · 因碰撞暂停</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>逻辑帧 %1</translation>
    </message>
    <message>
        <source>decides</source>
        <translation>决定结果</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>复制为代码</translation>
    </message>
    <message>
        <source>Select a sprite, or two, to see whether they hit and why.</source>
        <translation>选择一个或两个精灵，查看它们是否碰撞以及原因。</translation>
    </message>
    <message>
        <source>A new scene of moving shapes, to try how Graze keeps up. View &gt; Spatial Index shows the work it does.</source>
        <translation>新建一个满是运动形状的场景，试试 Graze 的性能。“视图 &gt; 空间索引”可显示它的计算量。</translation>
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
        <source>Contacts as a table</source>
        <translation>碰撞列表</translation>
    </message>
    <message>
        <source>A row for each hit, for a spreadsheet.</source>
        <translation>每处碰撞一行，可用电子表格打开。</translation>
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
        <source>Place the tool&apos;s shape</source>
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
        <translation>告诉你两个精灵是否碰撞、为什么，各种简易检测的误差有多大，以及哪种碰撞体更合适。</translation>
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
        <translation>缩放到全部内容</translation>
    </message>
    <message>
        <source>Fit Selection</source>
        <translation>缩放到所选内容</translation>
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
        <translation>单步前进</translation>
    </message>
    <message>
        <source>One Tick Back</source>
        <translation>单步后退</translation>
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
        <source>&amp;Don&apos;t Save</source>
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
        <translation>保存会丢弃“%1”中的注释。</translation>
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
        <translation>Graze 上次退出时没有保存这些内容。恢复副本写于 %1。</translation>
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
        <translation>重新载入会丢弃你尚未保存的更改。</translation>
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
    <message>
        <source>Nothing hits. Sprites without a collider: %1. Press 5 to test their pixels.</source>
        <translation>没有碰撞。有 %1 个精灵没有碰撞体，按 5 可检测它们的像素。</translation>
    </message>
    <message>
        <source>These are the values at the start. A change stops the run.</source>
        <translation>这里是开始时的值。修改会停止播放。</translation>
    </message>
    <message>
        <source>%1 across, %2 down.
The image is %3 × %4.</source>
        <translation>%1 列，%2 行。
图片大小为 %3 × %4。</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) selected. These are the values of “%1”; a change goes to all.</source>
        <translation>
            <numerusform>已选择 %n 个精灵。这里是“%1”的值，更改会应用到全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hitboxes now ignore each other, and so do hurtboxes. Edit &gt; Collision Layers changes that.</source>
        <translation>攻击框之间、受击框之间现在互不碰撞。可在“编辑 &gt; 碰撞层”中更改。</translation>
    </message>
    <message>
        <source>Can hit</source>
        <translation>可碰撞</translation>
    </message>
    <message>
        <source>Frame count</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Bring another sprite near this one, or duplicate it with Ctrl+D, to see whether they hit.</source>
        <translation>把另一个精灵移到它附近，或按 Ctrl+D 创建副本，即可查看两者是否碰撞。</translation>
    </message>
    <message>
        <source>That file cannot be replaced.</source>
        <translation>不能覆盖这个文件。</translation>
    </message>
    <message>
        <source>The scene could not be made.</source>
        <translation>无法生成场景。</translation>
    </message>
    <message>
        <source>Canceling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>All that Graze opens</source>
        <translation>所有支持的文件</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新计算</translation>
    </message>
    <message>
        <source>Graze could not finish that. Save your work.</source>
        <translation>Graze 未能完成这项操作。请先保存场景。</translation>
    </message>
    <message>
        <source>It is new, and took the colliders that its neighbors share.</source>
        <translation>新增的帧，沿用了相邻帧共有的碰撞体。</translation>
    </message>
    <message>
        <source>It is new, and took the colliders of a frame with the same picture.</source>
        <translation>新增的帧，沿用了画面相同的另一帧的碰撞体。</translation>
    </message>
    <message>
        <source>It was repainted, and kept its colliders.</source>
        <translation>画面重画过，碰撞体保持不变。</translation>
    </message>
    <message>
        <source>It may have another frame&apos;s colliders.</source>
        <translation>它的碰撞体可能属于另一帧。</translation>
    </message>
    <message>
        <source>The source no longer holds this asset. Accepting that unlinks it.</source>
        <translation>源文件里已经没有这个素材。确认后将取消关联。</translation>
    </message>
    <message>
        <source>Use these layers as colliders? %1</source>
        <translation>要把这些图层用作碰撞体吗？%1</translation>
    </message>
    <message>
        <source>They are then left out of the art, and follow what is painted on them in Aseprite.</source>
        <translation>这样它们不再算作图像的一部分，碰撞体会随 Aseprite 里画在这些图层上的内容更新。</translation>
    </message>
    <message>
        <source>&amp;Use as Colliders</source>
        <translation>用作碰撞体(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keep as Art</source>
        <translation>保留为图像(&amp;K)</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>没有添加任何内容。</translation>
    </message>
    <message>
        <source>“%1” was updated from its source.</source>
        <translation>已从源文件更新“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s) were updated from their sources.</source>
        <translation>
            <numerusform>已从源文件更新 %n 个素材。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) are new.</source>
        <translation>
            <numerusform>新增 %n 帧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) are gone.</source>
        <translation>
            <numerusform>少了 %n 帧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n animation(s) are gone.</source>
        <translation>
            <numerusform>少了 %n 个动画。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) need a look.</source>
        <translation>
            <numerusform>有 %n 帧需要复查。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>File &gt; Add brings in %n more asset(s) from there.</source>
        <translation>
            <numerusform>源文件里还有 %n 个素材，可用“文件 &gt; 添加”加入。</numerusform>
        </translation>
    </message>
    <message>
        <source>No asset is linked to a source.</source>
        <translation>没有素材关联了源文件。</translation>
    </message>
    <message>
        <source>Reading the sources…</source>
        <translation>正在读取源文件…</translation>
    </message>
    <message>
        <source>The scene was not updated from its sources.</source>
        <translation>未能从源文件更新场景。</translation>
    </message>
    <message>
        <source>Update from Sources</source>
        <translation>从源文件更新</translation>
    </message>
    <message>
        <source>Some sources could not be read. Their assets stay as they were.</source>
        <translation>有些源文件无法读取，对应的素材保持不变。</translation>
    </message>
    <message>
        <source>The scene is up to date with its sources.</source>
        <translation>场景与源文件一致，无需更新。</translation>
    </message>
    <message>
        <source>Select a sprite that has an image, to link its asset.</source>
        <translation>请先选中带图片的精灵，再关联它的素材。</translation>
    </message>
    <message>
        <source>Link to Source</source>
        <translation>关联源文件</translation>
    </message>
    <message>
        <source>Nothing was linked.</source>
        <translation>没有关联任何素材。</translation>
    </message>
    <message>
        <source>Not every asset was linked.</source>
        <translation>部分素材未能关联。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消关联</translation>
    </message>
    <message>
        <source>The shapes were not saved.</source>
        <translation>形状未保存。</translation>
    </message>
    <message>
        <source>Save Shapes to Tileset</source>
        <translation>将形状保存到图块集</translation>
    </message>
    <message>
        <source>The tilesets have these shapes already.</source>
        <translation>图块集中已经是这些形状了。</translation>
    </message>
    <message numerus="yes">
        <source>Saved the shapes of %n tile(s) to %1.</source>
        <translation>
            <numerusform>已把 %n 个图块的形状保存到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all shapes went into the tileset exactly as they are here.</source>
        <translation>有些形状未能原样写入图块集。</translation>
    </message>
    <message>
        <source>Discard Colliders</source>
        <translation>丢弃碰撞体</translation>
    </message>
    <message>
        <source>Accept Frame</source>
        <translation>确认此帧</translation>
    </message>
    <message>
        <source>Accept All</source>
        <translation>全部确认</translation>
    </message>
    <message>
        <source>Restore Colliders</source>
        <translation>恢复碰撞体</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a frame</comment>
        <translation>新增</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Repainted</source>
        <translation>已重画</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移位</translation>
    </message>
    <message>
        <source>Unsure match</source>
        <translation>匹配存疑</translation>
    </message>
    <message>
        <source>Changed on both sides</source>
        <translation>两边都有修改</translation>
    </message>
    <message>
        <source>Not in the source</source>
        <translation>源文件中已没有</translation>
    </message>
    <message>
        <source>was %1</source>
        <comment>a frame&apos;s old number</comment>
        <translation>原第 %1 帧</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a frame and its animation</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>what happened to a frame</comment>
        <translation>变化</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>The frame to put them on</source>
        <translation>要放到哪一帧上</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Put on Frame</source>
        <translation>放到这一帧</translation>
    </message>
    <message>
        <source>Nothing to review. When linked art changes, the frames that need a look are listed here.</source>
        <translation>没有需要复查的内容。关联的源文件有变化时，拿不准的帧会列在这里。</translation>
    </message>
    <message>
        <source>The frame before and now</source>
        <translation>这一帧之前和现在的样子</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Now, frame %1</source>
        <translation>现在（第 %1 帧）</translation>
    </message>
    <message>
        <source>No earlier picture</source>
        <translation>之前没有这一帧</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Not linked: if the frames change places, the colliders stay behind.</source>
        <translation>未关联：帧的顺序变了，碰撞体不会跟着走。</translation>
    </message>
    <message>
        <source>Follows %1.</source>
        <translation>跟随 %1 更新。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>找不到 %1。</translation>
    </message>
    <message>
        <source>Link…</source>
        <translation>关联…</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新关联…</translation>
    </message>
    <message>
        <source>&amp;Image, Animation or Atlas…</source>
        <translation>图片、动画或图集(&amp;I)…</translation>
    </message>
    <message>
        <source>Add Art</source>
        <translation>添加素材</translation>
    </message>
    <message>
        <source>Sprite S&amp;heet on a Grid…</source>
        <translation>网格精灵表(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Folder of Frames…</source>
        <translation>序列帧文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add Folder of Frames</source>
        <translation>添加序列帧文件夹</translation>
    </message>
    <message>
        <source>&amp;Update from Sources</source>
        <translation>从源文件更新(&amp;U)</translation>
    </message>
    <message>
        <source>Lin&amp;k to Source…</source>
        <translation>关联源文件(&amp;K)…</translation>
    </message>
    <message>
        <source>U&amp;nlink</source>
        <translation>取消关联(&amp;N)</translation>
    </message>
    <message>
        <source>The scene&apos;s folder has moved to “%1”.</source>
        <translation>场景所在的文件夹已移到“%1”。</translation>
    </message>
    <message>
        <source>Save Shapes to &amp;Tileset</source>
        <translation>将形状保存到图块集(&amp;T)</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <translation>添加(&amp;D)</translation>
    </message>
    <message>
        <source>So&amp;urces</source>
        <translation>源文件(&amp;U)</translation>
    </message>
    <message>
        <source>The source no longer has this frame. Put its colliders (%1) on another, or discard them.</source>
        <translation>源文件里已经没有这一帧。可以把它的碰撞体（%1）放到另一帧上，或者丢弃。</translation>
    </message>
    <message>
        <source>Edit This Frame</source>
        <translation>编辑这一帧</translation>
    </message>
    <message>
        <source>It was added, with some remarks.</source>
        <translation>已添加。有几点说明：</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>Linked %n asset(s) to “%1”.</source>
        <translation>
            <numerusform>已将 %n 个素材关联到“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is new, and has no colliders, because its neighbors share none.</source>
        <translation>新增的帧。相邻帧没有共有的碰撞体，所以它还没有碰撞体。</translation>
    </message>
    <message>
        <source>Layers</source>
        <comment>collision layers</comment>
        <translation>碰撞层</translation>
    </message>
    <message>
        <source>Frames at one pace</source>
        <translation>匀速播放指定的帧</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of numbers</comment>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>misses</source>
        <comment>a move never hits</comment>
        <translation>打不中</translation>
    </message>
    <message>
        <source>Color of “%1”</source>
        <translation>“%1”的颜色</translation>
    </message>
    <message>
        <source>Choose the layer&apos;s color</source>
        <translation>选择碰撞层的颜色</translation>
    </message>
    <message>
        <source>Default Colors</source>
        <translation>恢复默认颜色</translation>
    </message>
    <message>
        <source>Added a collider on the layer “%1”, on every frame.</source>
        <translation>已在“%1”层的所有帧上添加碰撞体。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n collider(s) on the layer “%1”, on every frame.</source>
        <translation>
            <numerusform>已替换“%1”层所有帧上的 %n 个碰撞体。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Other layers stay as they are.</source>
        <translation>%1其他碰撞层保持不变。</translation>
    </message>
    <message>
        <source>Sprite data</source>
        <translation>精灵数据</translation>
    </message>
    <message>
        <source>Asset data</source>
        <translation>素材数据</translation>
    </message>
    <message>
        <source>Scene data</source>
        <translation>场景数据</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Name of the entry</source>
        <translation>数据项的名称</translation>
    </message>
    <message>
        <source>Value of the entry</source>
        <translation>数据项的值</translation>
    </message>
    <message>
        <source>A number, true, false, text, or a JSON list or object. Quotes make anything text.</source>
        <translation>数字、布尔值（true 或 false）、文本，或 JSON 列表、对象。加上引号即为文本。</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>移除此数据项</translation>
    </message>
    <message>
        <source>Kept, but not shown: %1 more</source>
        <translation>另有 %1 项已保留，但未显示</translation>
    </message>
    <message>
        <source>An entry needs a name.</source>
        <translation>数据项需要名称。</translation>
    </message>
    <message>
        <source>That is not valid JSON, so “%1” stays as it was.</source>
        <translation>这不是有效的 JSON，“%1”保持不变。</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Changing a box makes a key, which holds until the next. Comma, period: frames. F5: loop.</source>
        <translation>修改框会生成关键帧，并保持到下一个关键帧。逗号、句号：切换帧。F5：循环播放。</translation>
    </message>
    <message>
        <source>Drag to move the vertex. Shift+click: select more. Delete: remove it.</source>
        <translation>拖动以移动顶点。Shift+单击：多选。Delete：删除。</translation>
    </message>
    <message>
        <source>Click to place a named point, such as a muzzle. Esc: cancel.</source>
        <translation>单击放置挂点，如枪口。Esc：取消。</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移动挂点</translation>
    </message>
    <message>
        <source>Drag to move. Shift: one axis. Ctrl: fractions of a pixel. Esc: cancel.</source>
        <translation>拖动以移动。Shift：沿单轴。Ctrl：可移动不足一个像素。Esc：取消。</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加挂点</translation>
    </message>
    <message>
        <source>Filter the animations</source>
        <translation>筛选动画</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>New</source>
        <comment>an animation</comment>
        <translation>新建</translation>
    </message>
    <message>
        <source>Name the selected frames as an animation.</source>
        <translation>用所选的帧新建动画。</translation>
    </message>
    <message>
        <source>Delete the animation, and keep its frames.</source>
        <translation>删除动画，保留其中的帧。</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>Loop the animation (F5)</source>
        <translation>循环播放动画（F5）</translation>
    </message>
    <message>
        <source>Speed of the loop</source>
        <translation>循环播放的速度</translation>
    </message>
    <message>
        <source>Add:</source>
        <translation>添加：</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体框</translation>
    </message>
    <message>
        <source>Draw what stands on floors and bumps into walls.</source>
        <translation>画出与地面、墙壁碰撞的范围。</translation>
    </message>
    <message>
        <source>Hurtbox</source>
        <translation>受击框</translation>
    </message>
    <message>
        <source>Draw where it can be hurt.</source>
        <translation>画出会被击中的范围。</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>攻击框</translation>
    </message>
    <message>
        <source>Draw where it strikes, on this frame or the selected frames.</source>
        <translation>在当前帧或所选的帧上画出攻击范围。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>挂点</translation>
    </message>
    <message>
        <source>Place a named point, such as a muzzle.</source>
        <translation>放置挂点，如枪口。</translation>
    </message>
    <message>
        <source>Back to the scene (E)</source>
        <translation>返回场景（E）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The animation loops here while you edit. Click to pause it.</source>
        <translation>编辑时，动画在这里循环播放。单击可暂停。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Double-click to rename this row.</source>
        <translation>双击可重命名此轨道。</translation>
    </message>
    <message>
        <source>Frame %1 lasts %2 ms. Shift+click selects the frames up to here.</source>
        <translation>第 %1 帧，时长 %2 毫秒。Shift+单击可连选到此帧。</translation>
    </message>
    <message>
        <source>Drag to change how long this frame lasts.</source>
        <translation>拖动以调整此帧的时长。</translation>
    </message>
    <message>
        <source>Drag to move this key.</source>
        <translation>拖动以移动此关键帧。</translation>
    </message>
    <message>
        <source>Drag to make it last longer or shorter.</source>
        <translation>拖动以延长或缩短。</translation>
    </message>
    <message>
        <source>Drag to move it to other frames. Double-click: switch it off here.</source>
        <translation>拖动以移到其他帧。双击：在此帧停用。</translation>
    </message>
    <message>
        <source>Double-click or drag to switch it on here.</source>
        <translation>双击或拖动，在此启用。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>New Animation</source>
        <translation>新建动画</translation>
    </message>
    <message>
        <source>An animation needs a name.</source>
        <translation>动画的名称不能为空。</translation>
    </message>
    <message>
        <source>Paste Colliders</source>
        <translation>粘贴碰撞体</translation>
    </message>
    <message>
        <source>A polygon needs three vertices. Press Esc, then Delete, to remove all of it.</source>
        <translation>多边形至少要有三个顶点。要删除整个多边形，请先按 Esc 再按 Delete。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Duplicate Collider</source>
        <translation>创建碰撞体副本</translation>
    </message>
    <message>
        <source>The copy lies on the original. Drag it, or press X to mirror it about the pivot.</source>
        <translation>副本与原件重合。可以拖开它，或按 X 绕轴心镜像。</translation>
    </message>
    <message>
        <source>Switched off up to its next key. Character &gt; Delete Row removes it from all frames.</source>
        <translation>已停用到下一个关键帧为止。要从所有帧中删除，请用“角色 &gt; 删除轨道”。</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>There is a key here already.</source>
        <translation>这里已经是关键帧。</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>移除关键帧</translation>
    </message>
    <message>
        <source>Only a key that follows another can be removed. O switches the box off.</source>
        <translation>只能移除紧接在前一段之后的关键帧。按 O 可停用这个框。</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>补间</translation>
    </message>
    <message>
        <source>A tween needs two keys. Change the box on a later frame first.</source>
        <translation>补间需要两个关键帧。请先在后面的某一帧修改这个框。</translation>
    </message>
    <message>
        <source>No frame lies between these two keys.</source>
        <translation>这两个关键帧之间没有其他帧。</translation>
    </message>
    <message>
        <source>Each key must be one shape, of the same kind and with as many vertices.</source>
        <translation>两个关键帧须各只有一个形状，且类型和顶点数都相同。</translation>
    </message>
    <message>
        <source>Use on All Frames</source>
        <translation>应用到所有帧</translation>
    </message>
    <message>
        <source>Use on the Whole Animation</source>
        <translation>应用到整个动画</translation>
    </message>
    <message>
        <source>A row needs a name.</source>
        <translation>轨道的名称不能为空。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The animation&apos;s name</source>
        <translation>动画的名称</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>正向</translation>
    </message>
    <message>
        <source>Reverse</source>
        <comment>a direction of play</comment>
        <translation>反向</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Ping-pong, from the end</source>
        <translation>往返，从末帧开始</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>播放次数</translation>
    </message>
    <message>
        <source>then it holds</source>
        <translation>播完后停住</translation>
    </message>
    <message>
        <source>Frame (ms)</source>
        <translation>帧时长（毫秒）</translation>
    </message>
    <message>
        <source>How long the selected frames last, in milliseconds</source>
        <translation>所选帧的时长，单位为毫秒</translation>
    </message>
    <message>
        <source>Use for All</source>
        <translation>应用到各帧</translation>
    </message>
    <message>
        <source>Give every frame of the animation this duration.</source>
        <translation>把此动画的每一帧都设为这个时长。</translation>
    </message>
    <message>
        <source>Animation data</source>
        <translation>动画数据</translation>
    </message>
    <message>
        <source>The frames on which it has this shape, such as 0-3, 7</source>
        <translation>采用此形状的帧，如 0-3, 7</translation>
    </message>
    <message>
        <source>It is off on this frame.</source>
        <translation>此帧未启用。</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>已选 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the box or point</source>
        <translation>框或挂点的名称</translation>
    </message>
    <message>
        <source>Previous Animation</source>
        <translation>上一个动画</translation>
    </message>
    <message>
        <source>Next Animation</source>
        <translation>下一个动画</translation>
    </message>
    <message>
        <source>Switch On or Off</source>
        <translation>启用或停用</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>删除轨道</translation>
    </message>
    <message>
        <source>There are no colliders to paste.</source>
        <translation>没有可粘贴的碰撞体。</translation>
    </message>
    <message>
        <source>Named Point</source>
        <translation>挂点</translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation>角色(&amp;C)</translation>
    </message>
    <message>
        <source>How many times it plays. 0 loops forever</source>
        <translation>播放次数，0 为无限循环</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>无限循环</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1，第 %2 帧</translation>
    </message>
    <message>
        <source>Aseprite layers to fit</source>
        <translation>参与拟合的 Aseprite 图层</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>On whole pixels</source>
        <translation>对齐像素</translation>
    </message>
    <message>
        <source>On whole pixels, as a tile</source>
        <translation>对齐像素，作为图块</translation>
    </message>
    <message>
        <source>As suits each picture</source>
        <translation>按图片自动选择</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>顶点位置</translation>
    </message>
    <message>
        <source>Animation “%1”</source>
        <translation>动画“%1”</translation>
    </message>
    <message>
        <source>Each one&apos;s animation</source>
        <translation>各自所在的动画</translation>
    </message>
    <message>
        <source>Across frames</source>
        <translation>帧间处理</translation>
    </message>
    <message>
        <source>Follow the art steadily</source>
        <translation>跟随图像，不抖动</translation>
    </message>
    <message>
        <source>Fit each on its own</source>
        <translation>每帧单独拟合</translation>
    </message>
    <message>
        <source>One fit for all</source>
        <translation>所有帧合并拟合</translation>
    </message>
    <message>
        <source>Box to fit</source>
        <translation>要拟合的判定框</translation>
    </message>
    <message>
        <source>Drag on the picture to</source>
        <translation>框选用途</translation>
    </message>
    <message>
        <source>Leave a part out</source>
        <translation>排除一块区域</translation>
    </message>
    <message>
        <source>Fit only a part</source>
        <translation>只拟合一块区域</translation>
    </message>
    <message>
        <source>Mark a weapon or an effect this way. It holds for every frame.</source>
        <translation>可以这样框出武器或特效，对每一帧都有效。</translation>
    </message>
    <message>
        <source>Click a hatched part to fit it again.</source>
        <translation>单击斜线区域，即可让它重新参与拟合。</translation>
    </message>
    <message>
        <source>Selected frames</source>
        <translation>选中的帧</translation>
    </message>
    <message>
        <source>%1 (asset)</source>
        <translation>%1（素材）</translation>
    </message>
    <message>
        <source>The character itself</source>
        <translation>角色自身</translation>
    </message>
    <message>
        <source>Drag the dummy. The move lands wherever its pivot is in the tinted region.</source>
        <translation>拖动假人。只要它的轴心在着色区域内，招式就能命中。</translation>
    </message>
    <message>
        <source>dummy: out of reach</source>
        <translation>假人：打不到</translation>
    </message>
    <message>
        <source>reach %1</source>
        <translation>攻击距离 %1</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>Frames %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>All Moves…</source>
        <translation>全部招式…</translation>
    </message>
    <message>
        <source>Startup</source>
        <translation>前摇</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>后摇</translation>
    </message>
    <message>
        <source>Where the dummy&apos;s pivot may be, from the character&apos;s, for the move to hit at this height</source>
        <translation>在这个高度上，假人的轴心离角色的轴心多远时会被命中</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Its frame</source>
        <translation>对手的帧</translation>
    </message>
    <message>
        <source>The dummy&apos;s frame</source>
        <translation>假人显示的帧</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Its place</source>
        <translation>对手的位置</translation>
    </message>
    <message>
        <source>The dummy&apos;s x, from the character&apos;s pivot</source>
        <translation>假人的 x，从角色的轴心算起</translation>
    </message>
    <message>
        <source>The dummy&apos;s y, from the character&apos;s pivot</source>
        <translation>假人的 y，从角色的轴心算起</translation>
    </message>
    <message>
        <source>Layer of the hitboxes</source>
        <translation>攻击框所在的层</translation>
    </message>
    <message>
        <source>Layer of the dummy&apos;s hurtboxes</source>
        <translation>假人的受击框所在的层</translation>
    </message>
    <message>
        <source>Show the dummy and the reach</source>
        <translation>显示假人和攻击距离</translation>
    </message>
    <message>
        <source>No hitbox yet. Draw a box on the layer “%1” to see this animation&apos;s frame data and reach.</source>
        <translation>还没有攻击框。在“%1”层上画一个，就能看到这个动画的帧数据和攻击距离。</translation>
    </message>
    <message>
        <source>The opponent has no collider to hit, so a box around its art stands in.</source>
        <translation>对手没有可被命中的碰撞体，暂用包住其图像的矩形代替。</translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s)</source>
        <translation>
            <numerusform>%n 逻辑帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Reach: %1 px</source>
        <translation>攻击距离：%1 像素</translation>
    </message>
    <message>
        <source>It never hits the dummy at this height.</source>
        <translation>在这个高度上打不到假人。</translation>
    </message>
    <message>
        <source>Export Moves</source>
        <translation>导出招式</translation>
    </message>
    <message>
        <source>moves</source>
        <comment>a file name</comment>
        <translation>招式</translation>
    </message>
    <message>
        <source>Measuring the moves…</source>
        <translation>正在测量招式…</translation>
    </message>
    <message>
        <source>The moves could not be measured.</source>
        <translation>无法测量招式。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>an attack</comment>
        <translation>招式</translation>
    </message>
    <message>
        <source>Active frames</source>
        <translation>判定帧</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>攻击距离</translation>
    </message>
    <message>
        <source>All Moves</source>
        <translation>全部招式</translation>
    </message>
    <message>
        <source>No animation has a collider on the layer “%1”.</source>
        <translation>没有哪个动画在“%1”层上有碰撞体。</translation>
    </message>
    <message>
        <source>Times are ms (ticks). Reach is in px, from pivot to pivot, against the dummy at its present height.</source>
        <translation>时间的单位是毫秒，括号内是逻辑帧数。攻击距离是两个轴心之间的像素数，按假人当前的高度计算。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>dummy: hit on frame %1</source>
        <translation>假人：第 %1 帧命中</translation>
    </message>
    <message>
        <source>dummy: hit on frames %1</source>
        <translation>假人：第 %1 帧命中</translation>
    </message>
    <message>
        <source>The world has grown to hold them.</source>
        <translation>已扩大世界以容纳这些精灵。</translation>
    </message>
    <message>
        <source>Filter assets</source>
        <translation>筛选素材</translation>
    </message>
    <message>
        <source>Edit This Asset</source>
        <translation>编辑此素材</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>Largest error first</source>
        <translation>误差从大到小</translation>
    </message>
    <message>
        <source>Most vertices first</source>
        <translation>顶点从多到少</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Filter the contact sheet</source>
        <translation>筛选素材总览</translation>
    </message>
    <message>
        <source>Contact Sheet</source>
        <translation>素材总览</translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s). Click one to edit it.</source>
        <translation>
            <numerusform>共 %n 个素材，单击即可编辑。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add images, and each is shown here with its colliders.</source>
        <translation>添加图片后，这里会显示每张图片及其碰撞体。</translation>
    </message>
    <message>
        <source>Measuring: %1 of %2</source>
        <translation>正在测量：%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 match the filter.</source>
        <translation>%2 个中有 %1 个符合筛选条件。</translation>
    </message>
    <message>
        <source>Filter contacts</source>
        <translation>筛选碰撞</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的项。</translation>
    </message>
    <message numerus="yes">
        <source>%n vertices</source>
        <translation>
            <numerusform>%n 个顶点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n 个形状</numerusform>
        </translation>
    </message>
    <message>
        <source>No collider</source>
        <translation>没有碰撞体</translation>
    </message>
    <message>
        <source>Worst on frame %1</source>
        <translation>第 %1 帧误差最大</translation>
    </message>
    <message>
        <source>Filter sprites</source>
        <translation>筛选精灵</translation>
    </message>
    <message>
        <source>Filter the List</source>
        <translation>筛选列表</translation>
    </message>
    <message>
        <source>Click to hide or show this row on the canvas. It still hits.</source>
        <translation>单击可在画布上隐藏或显示此轨道，不影响碰撞。</translation>
    </message>
    <message>
        <source>Colliders: %1</source>
        <translation>碰撞体：%1</translation>
    </message>
    <message>
        <source>Vertices: %1</source>
        <translation>顶点：%1</translation>
    </message>
    <message>
        <source>Largest error: %1 px</source>
        <translation>最大误差：%1 像素</translation>
    </message>
    <message>
        <source>Pixels below the alpha threshold count as empty.</source>
        <translation>低于不透明阈值的像素视为空白。</translation>
    </message>
    <message>
        <source>Worst Frame</source>
        <translation>误差最大的帧</translation>
    </message>
    <message>
        <source>A collider or the timing was changed both here and in the source. Yours is kept, and on a tile so is Tiled&apos;s.</source>
        <translation>碰撞体或动画设置在这里和源文件里都被改过。你的修改已保留；如果是图块，Tiled 里的修改也一并保留。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of a game</comment>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;Level Layout</source>
        <translation>关卡布局(&amp;L)</translation>
    </message>
    <message>
        <source>Number</source>
        <comment>of a layer</comment>
        <translation>编号</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>In a game engine</source>
        <translation>在游戏引擎中</translation>
    </message>
    <message>
        <source>Scenes that are exported apart must give a layer the same number. Set it here, or name the layer in the Godot project.</source>
        <translation>分别导出的场景中，同一碰撞层的编号必须一致。可在此设定，或在 Godot 项目中给该层命名。</translation>
    </message>
    <message>
        <source>Keep These Numbers</source>
        <translation>固定这些编号</translation>
    </message>
    <message>
        <source>Number of “%1”</source>
        <translation>“%1”的编号</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Body of “%1”</source>
        <translation>“%1”的物体类型</translation>
    </message>
    <message>
        <source>Area (sensor)</source>
        <translation>区域（传感器）</translation>
    </message>
    <message>
        <source>Static body</source>
        <translation>静态体</translation>
    </message>
    <message>
        <source>Character body</source>
        <translation>角色体</translation>
    </message>
    <message>
        <source>Rigid body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>%1, from project.godot</source>
        <translation>%1（来自 project.godot）</translation>
    </message>
    <message>
        <source>%1, the lowest free</source>
        <translation>%1（最小的空闲编号）</translation>
    </message>
    <message>
        <source>“%1” and “%2” share a number, so an engine cannot tell them apart.</source>
        <translation>“%1”和“%2”编号相同，引擎无法区分它们。</translation>
    </message>
    <message>
        <source>Remember Export</source>
        <translation>记住导出项</translation>
    </message>
    <message>
        <source>Exported “%1”. Ctrl+Shift+E exports it again.</source>
        <translation>已导出“%1”。按 Ctrl+Shift+E 可重新导出。</translation>
    </message>
    <message>
        <source>Remember in the scene, to export again</source>
        <translation>记在场景中，以便重新导出</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>整个场景</translation>
    </message>
    <message>
        <source>One asset, at the origin</source>
        <translation>单个素材，位于原点</translation>
    </message>
    <message>
        <source>The merged solid, as loops</source>
        <translation>合并后的实体（闭合轮廓）</translation>
    </message>
    <message>
        <source>The merged solid, as rectangles</source>
        <translation>合并后的实体（矩形）</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The colliders on the layer “%1”, joined so that no seams are left.</source>
        <translation>把碰撞层“%1”上的碰撞体合为一体，不留接缝。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>None is chosen.</source>
        <translation>尚未选择。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Mustache templates</source>
        <translation>Mustache 模板</translation>
    </message>
    <message>
        <source>Pixels per unit</source>
        <translation>每单位像素数</translation>
    </message>
    <message>
        <source>y grows upward</source>
        <translation>y 轴向上</translation>
    </message>
    <message>
        <source>Avoid slivers that Box2D 3 rejects</source>
        <translation>避免 Box2D 3 不接受的细长块</translation>
    </message>
    <message>
        <source>Pixels per meter</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>Which can hit</source>
        <translation>哪些层相互碰撞</translation>
    </message>
    <message>
        <source>Convex pieces</source>
        <translation>凸块</translation>
    </message>
    <message>
        <source>Polygon shown</source>
        <translation>显示的多边形</translation>
    </message>
    <message>
        <source>Cutting…</source>
        <translation>正在切分…</translation>
    </message>
    <message>
        <source>There is no polygon to cut.</source>
        <translation>没有需要切分的多边形。</translation>
    </message>
    <message numerus="yes">
        <source>%n convex pieces.</source>
        <translation>
            <numerusform>共 %n 个凸块。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 None is too thin.</source>
        <translation>%1没有过于细长的。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n are too thin, and are ringed.</source>
        <translation>
            <numerusform>%1其中 %n 个过于细长，已圈出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Polygon %1 of %2: “%3”, frame %4, in %n pieces</source>
        <translation>
            <numerusform>多边形 %1/%2：“%3”第 %4 帧，切成 %n 块</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新建文件</translation>
    </message>
    <message>
        <source>Replaces an earlier export</source>
        <translation>覆盖上次的导出</translation>
    </message>
    <message>
        <source>Replaces a file that no export made</source>
        <translation>覆盖你的文件（不是导出生成的）</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>将写入的文件</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>File</source>
        <comment>of an export</comment>
        <translation>文件</translation>
    </message>
    <message>
        <source>A file here was made or edited by something other than an export. Exporting replaces it.</source>
        <translation>其中有文件不是导出生成的，或在导出后被改过。继续导出会覆盖它。</translation>
    </message>
    <message>
        <source>These exports came with the scene. Check where they write: Graze asks only once.</source>
        <translation>这些导出项是场景文件自带的。请核对写入位置，Graze 只询问这一次。</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>重新导出</translation>
    </message>
    <message>
        <source>Replace and Export</source>
        <translation>覆盖并导出</translation>
    </message>
    <message>
        <source>The exports are up to date.</source>
        <translation>导出的文件已是最新。</translation>
    </message>
    <message numerus="yes">
        <source>Exported again: %n files changed.</source>
        <translation>
            <numerusform>已重新导出：%n 个文件有变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene was exported, but not all of it exactly.</source>
        <translation>场景已导出，但有些内容未能原样导出。</translation>
    </message>
    <message>
        <source>Saved Exports</source>
        <translation>保存的导出项</translation>
    </message>
    <message>
        <source>File &gt; Export Again, or “graze export”, makes all of these. Removing one leaves its files.</source>
        <translation>“文件 &gt; 重新导出”或“graze export”会执行这里的所有导出项。移除导出项不会删除它的文件。</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>重新导出(&amp;G)</translation>
    </message>
    <message>
        <source>Saved E&amp;xports…</source>
        <translation>保存的导出项(&amp;X)…</translation>
    </message>
    <message>
        <source>The polyline has no length.</source>
        <translation>折线没有长度。</translation>
    </message>
    <message>
        <source>Click each vertex. Double click or Enter: finish. Backspace: take one back.</source>
        <translation>依次单击各顶点。双击或 Enter：完成。Backspace：退回一个。</translation>
    </message>
    <message>
        <source>A polyline needs two vertices. Press Esc, then Delete, to remove all of it.</source>
        <translation>折线至少需要两个顶点。要删除整条折线，请先按 Esc，再按 Delete。</translation>
    </message>
    <message>
        <source>Not closed: the polygon would have no area.</source>
        <translation>未闭合：闭合后的多边形没有面积。</translation>
    </message>
    <message>
        <source>Not closed: the outline would cross itself.</source>
        <translation>未闭合：闭合后轮廓会自相交。</translation>
    </message>
    <message>
        <source>Open Polygon</source>
        <translation>断开多边形</translation>
    </message>
    <message>
        <source>Close Polyline</source>
        <translation>闭合折线</translation>
    </message>
    <message>
        <source>polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>物理材质</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦系数</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>弹性系数</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Open or Close Outline</source>
        <translation>断开或闭合轮廓</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>锁定 %1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>解锁 %1</translation>
    </message>
    <message>
        <source>Make %1 Solid</source>
        <translation>将 %1 标为实体</translation>
    </message>
    <message>
        <source>Make %1 Not Solid</source>
        <translation>取消 %1 的实体标记</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Change the Body</source>
        <translation>更改角色</translation>
    </message>
    <message>
        <source>body</source>
        <comment>the name of a box that stands for the player</comment>
        <translation>角色</translation>
    </message>
    <message>
        <source>Drop a Box</source>
        <translation>放置方块</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>吸附 %1</translation>
    </message>
    <message numerus="yes">
        <source>Mended %n finding(s).</source>
        <translation>
            <numerusform>已修复 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking… This is the last answer.</source>
        <translation>正在检查…当前显示的是上次的结果。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Body</source>
        <comment>that moves through a level</comment>
        <translation>角色</translation>
    </message>
    <message>
        <source>Snap</source>
        <comment>a shape to its neighbors</comment>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Gaps and steps of up to so many pixels are findings</source>
        <translation>不超过这么多像素的缝隙和台阶算作问题</translation>
    </message>
    <message>
        <source>The sprite that must get through the level</source>
        <translation>要走完关卡的精灵</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no body</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Add a box as the body. Then drag it to where the player starts.</source>
        <translation>添加一个方块作为角色，再把它拖到玩家的起点。</translation>
    </message>
    <message>
        <source>The body&apos;s width</source>
        <translation>角色的宽度</translation>
    </message>
    <message>
        <source>The body&apos;s height</source>
        <translation>角色的高度</translation>
    </message>
    <message>
        <source>Choose a body, or drop a box, to see where the player can get to.</source>
        <translation>选择角色或放置方块，即可看到玩家能到达哪里。</translation>
    </message>
    <message>
        <source>“%1” is gone or has no colliders. Choose another body, or drop a box.</source>
        <translation>“%1”已不存在或没有碰撞体。请另选角色，或放置方块。</translation>
    </message>
    <message>
        <source>The body is in the solid, so it starts from the nearest free place. This ignores gravity.</source>
        <translation>角色陷在实体里，因此从最近的空位出发。不考虑重力。</translation>
    </message>
    <message>
        <source>Dots show where the body can get to. This ignores gravity: it moves as if it could fly.</source>
        <translation>带点的区域是角色能到达的范围。不考虑重力：角色就像会飞一样移动。</translation>
    </message>
    <message>
        <source>The level could not be checked.</source>
        <translation>无法检查此关卡。</translation>
    </message>
    <message>
        <source>Nothing is solid yet</source>
        <translation>还没有实体</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>没有发现问题</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw walls with R or P. All that has no motion is solid.</source>
        <translation>按 R 或 P 绘制墙壁。不运动的精灵都算实体。</translation>
    </message>
    <message>
        <source>Click a finding to go to it.</source>
        <translation>单击问题即可转到那里。</translation>
    </message>
    <message>
        <source>The solid has no cracks or ledges.</source>
        <translation>实体没有缝隙和台阶。</translation>
    </message>
    <message>
        <source>No snap mends it. E edits its shapes.</source>
        <translation>吸附无法修复。按 E 编辑它的形状。</translation>
    </message>
    <message>
        <source>Filter layers and objects</source>
        <translation>筛选图层和对象</translation>
    </message>
    <message>
        <source>Map Layers</source>
        <translation>地图图层</translation>
    </message>
    <message>
        <source>No layer or object has that name.</source>
        <translation>没有叫这个名称的图层或对象。</translation>
    </message>
    <message>
        <source>Open a Tiled or LDtk map to see its layers.</source>
        <translation>打开 Tiled 或 LDtk 地图即可查看它的图层。</translation>
    </message>
    <message>
        <source>Solid</source>
        <comment>of a map&apos;s layer</comment>
        <translation>实体</translation>
    </message>
    <message>
        <source>Tile properties</source>
        <translation>图块属性</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Tiles that have this property and no shapes fill their cell.</source>
        <translation>带有这个属性且没有形状的图块填满所在的格子。</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s). Double-click to select them.</source>
        <translation>
            <numerusform>%n 个精灵。双击可选中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used %n time(s) on the map.</source>
        <translation>
            <numerusform>地图上用了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its group decides that. Change it there.</source>
        <translation>这项设置由所在的图层组决定，请在组上修改。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) without shapes now fill their cell.</source>
        <translation>
            <numerusform>现在有 %n 个没有形状的图块填满所在的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>Leak, %1 px</source>
        <translation>缺口，%1 px</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>%1 px too narrow</source>
        <translation>通道窄了 %1 px</translation>
    </message>
    <message>
        <source>Ledge, %1 px</source>
        <translation>台阶，%1 px</translation>
    </message>
    <message>
        <source>Crack, %1 px</source>
        <translation>缝隙，%1 px</translation>
    </message>
    <message>
        <source>%1 can leave the world here.</source>
        <translation>%1能从这里跑出世界。</translation>
    </message>
    <message>
        <source>The body cannot get to %1.</source>
        <translation>角色到不了%1。</translation>
    </message>
    <message>
        <source>The body just fails to get past %1.</source>
        <translation>角色差一点就能从%1旁边通过。</translation>
    </message>
    <message>
        <source>%1 makes a step to snag on.</source>
        <translation>%1形成了会卡住角色的台阶。</translation>
    </message>
    <message>
        <source>%1 leaves a gap in the solid.</source>
        <translation>%1在实体中留下了缝隙。</translation>
    </message>
    <message numerus="yes">
        <source>Moving “%1” into line mends %n finding(s).</source>
        <translation>
            <numerusform>把“%1”移到对齐的位置，可修复 %n 个问题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Snapping the shape of “%1” mends %n finding(s).</source>
        <translation>
            <numerusform>吸附“%1”的形状，可修复 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Click: show where it is. Double-click: edit its shapes.</source>
        <translation>单击：显示它的位置。双击：编辑它的形状。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>Pick the tiles that get the shapes of “%1” in place of their own. Drag across several, or add with Ctrl.</source>
        <translation>选出要改用“%1”的形状的图块。可拖动框选，或按住 Ctrl 加选。</translation>
    </message>
    <message>
        <source>Copy Shapes to Tiles</source>
        <translation>将形状复制到图块</translation>
    </message>
    <message numerus="yes">
        <source>Copy to %n Tile(s)</source>
        <translation>
            <numerusform>复制到 %n 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no shapes.</source>
        <translation>它没有形状。</translation>
    </message>
    <message numerus="yes">
        <source>It has no shapes, but fills %n cell(s).</source>
        <translation>
            <numerusform>它没有形状，但填满了 %n 个格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>a tile&apos;s shapes</comment>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>a tile&apos;s shapes</comment>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Copy To…</source>
        <translation>复制到…</translation>
    </message>
    <message>
        <source>Tiles without shapes</source>
        <translation>没有形状的图块</translation>
    </message>
    <message>
        <source>Without shapes, and not solid</source>
        <translation>没有形状，也不是实体</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>全部图块</translation>
    </message>
    <message>
        <source>Tiles to list</source>
        <translation>列出哪些图块</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Copy this tile&apos;s shapes, to paste them on others.</source>
        <translation>复制这个图块的形状，以便粘贴给其他图块。</translation>
    </message>
    <message>
        <source>Give the copied shapes to every tile that is selected on the map.</source>
        <translation>把复制的形状粘贴给地图上选中的每个图块。</translation>
    </message>
    <message>
        <source>Give this tile&apos;s shapes to tiles that you pick in the tileset.</source>
        <translation>把这个图块的形状复制给你在图块集中选出的图块。</translation>
    </message>
    <message>
        <source>No tile is selected</source>
        <translation>未选中图块</translation>
    </message>
    <message>
        <source>Click a tile on the map to edit its shapes, wherever the map uses it.</source>
        <translation>单击地图上的图块即可编辑它的形状，对整张地图生效。</translation>
    </message>
    <message>
        <source>The map does not use “%1”.</source>
        <translation>地图没有用到“%1”。</translation>
    </message>
    <message>
        <source>Copied the shapes of “%1”. Select tiles on the map, and paste.</source>
        <translation>已复制“%1”的形状。在地图上选中图块后粘贴。</translation>
    </message>
    <message>
        <source>The tilesets could not be read.</source>
        <translation>无法读取图块集。</translation>
    </message>
    <message>
        <source>Those tiles have these shapes already.</source>
        <translation>这些图块已经是这些形状了。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) now have the shapes of “%1”.</source>
        <translation>
            <numerusform>已把“%1”的形状复制给 %n 个图块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Finding</source>
        <translation>下一个问题</translation>
    </message>
    <message>
        <source>Previous Finding</source>
        <translation>上一个问题</translation>
    </message>
    <message>
        <source>Use as the Body</source>
        <translation>用作角色</translation>
    </message>
    <message>
        <source>The map “%1” was read again. Cells and objects: %2 new, %3 changed, %4 gone.</source>
        <translation>已重新读取地图“%1”。格子和对象：新增 %2，改动 %3，删除 %4。</translation>
    </message>
    <message>
        <source>The solid layer “%1” is gone.</source>
        <translation>标为实体的图层“%1”已不存在。</translation>
    </message>
    <message>
        <source>The exports land in the Godot project “%1”.</source>
        <translation>导出的文件位于 Godot 项目“%1”中。</translation>
    </message>
    <message>
        <source>project.godot gives “%1” the number %2.</source>
        <translation>在 project.godot 中，“%1”的编号是 %2。</translation>
    </message>
    <message>
        <source>Add Layer…</source>
        <translation>添加碰撞层…</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加碰撞层</translation>
    </message>
    <message>
        <source>Name a layer of another scene of the game, so that the masks exported from this one cover it</source>
        <translation>填入游戏中其他场景用到的碰撞层，本场景导出的掩码就会包含它</translation>
    </message>
    <message>
        <source>Solid layers</source>
        <translation>实体层</translation>
    </message>
    <message>
        <source>Use Them</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>The collision layers that are solid</source>
        <translation>作为实体的碰撞层</translation>
    </message>
    <message>
        <source>Or use the colliders on the layer “%1”.</source>
        <translation>也可以使用碰撞层“%1”上的碰撞体。</translation>
    </message>
    <message>
        <source>Outside the world</source>
        <translation>在世界之外</translation>
    </message>
    <message>
        <source>Export Outlines…</source>
        <translation>导出轮廓…</translation>
    </message>
    <message>
        <source>A, D or arrows: walk. Space: jump. F5: pause. Esc: back to editing.</source>
        <translation>A、D 或方向键：行走。空格：跳跃。F5：暂停。Esc：回到编辑。</translation>
    </message>
    <message>
        <source>W, A, S, D or arrows: walk. F5: pause. Esc: back to editing.</source>
        <translation>W、A、S、D 或方向键：行走。F5：暂停。Esc：回到编辑。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Added to the velocity in %1 on each tick</source>
        <translation>每个逻辑帧 %1 方向速度的增量</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>起跳速度</translation>
    </message>
    <message>
        <source>Upward speed that W gives while the sprite stands on something</source>
        <translation>精灵站在物体上时，按 W 获得的向上速度</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>How much of the closing speed comes back, from 0 to 1</source>
        <translation>碰撞后分离速度与碰撞前接近速度之比，0 到 1</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>试走</translation>
    </message>
    <message>
        <source>Walk from Above</source>
        <translation>俯视试走</translation>
    </message>
    <message>
        <source>Walk as a Platformer</source>
        <translation>平台跳跃试走</translation>
    </message>
    <message>
        <source>R, C, Shift+C, P: draw a shape on this tile. Double-click: zoom in. Esc: done.</source>
        <translation>R、C、Shift+C、P：在图块上绘制形状。双击：放大。Esc：完成。</translation>
    </message>
    <message>
        <source>Click a tile: edit its shapes. F3: next finding. B: drop a box. Space+drag: pan.</source>
        <translation>单击图块：编辑形状。F3：下一个问题。B：放置方块。空格+拖动：平移。</translation>
    </message>
    <message>
        <source>Shift: every layer of this name.</source>
        <translation>Shift：作用于所有同名图层。</translation>
    </message>
    <message>
        <source>Unlink the &amp;Map</source>
        <translation>取消与地图的关联(&amp;M)</translation>
    </message>
    <message>
        <source>Copy Tile Shapes</source>
        <translation>复制图块形状</translation>
    </message>
    <message>
        <source>Paste Tile Shapes</source>
        <translation>粘贴图块形状</translation>
    </message>
    <message>
        <source>Copy Shapes to Tiles…</source>
        <translation>将形状复制到图块…</translation>
    </message>
    <message numerus="yes">
        <source>Copy Shapes to %n Tile(s)</source>
        <translation>
            <numerusform>将形状复制到 %n 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a picture</source>
        <translation>没有图片</translation>
    </message>
    <message>
        <source>Double-click a tile: edit its shapes. F3: next finding. B: drop a box. Space+drag: pan.</source>
        <translation>双击图块：编辑形状。F3：下一个问题。B：放置方块。空格+拖动：平移。</translation>
    </message>
    <message>
        <source>The walker fell out of the world, and starts again. Only solid layers hold it.</source>
        <translation>角色掉出了世界，已从头开始。只有实体层能托住它。</translation>
    </message>
    <message>
        <source>Mark a layer as solid in Map Layers, or click a tile and draw its shapes.</source>
        <translation>在“地图图层”中把图层标为实体，或单击图块绘制它的形状。</translation>
    </message>
    <message>
        <source>The solid has no cracks or ledges. The body stays inside, and reaches every collider that is not solid. Sprites without one are not checked.</source>
        <translation>实体没有缝隙和台阶。角色跑不出去，也能碰到所有非实体的碰撞体。没有碰撞体的精灵不在检查之列。</translation>
    </message>
    <message>
        <source>Checked: the layer is solid, and tiles without shapes fill their cell.
Partly checked: only some of it is. Unchecked: none of it is.</source>
        <translation>勾选：整个图层是实体，没有形状的图块填满所在的格子。
半选：只有一部分是实体。未勾选：都不是实体。</translation>
    </message>
    <message>
        <source>Only tiles that have shapes are solid now.</source>
        <translation>现在只有带形状的图块是实体。</translation>
    </message>
    <message>
        <source>Nothing on “%1” is solid now. Its shapes count as pickups and triggers.</source>
        <translation>“%1”上的内容都不再是实体，其形状视为道具和触发区。</translation>
    </message>
    <message>
        <source>On “%1”, only shapes on the solid collision layers are solid now.</source>
        <translation>现在“%1”上只有位于实体层的形状是实体。</translation>
    </message>
    <message>
        <source>“%1” is solid now. Tiles without shapes fill their cell.</source>
        <translation>“%1”已标为实体。没有形状的图块填满所在的格子。</translation>
    </message>
    <message>
        <source>For exports, in the engine&apos;s own units. An empty field leaves it to the engine.</source>
        <translation>用于导出，单位以引擎为准。留空则使用引擎的默认值。</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>a menu</comment>
        <translation>关卡(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Text Size</source>
        <translation>文字大小(&amp;T)</translation>
    </message>
    <message>
        <source>The scene, its hits and the explanation, as the canvas shows them.</source>
        <translation>场景、碰撞和讲解，与画布上显示的一样。</translation>
    </message>
    <message>
        <source>Looping GIF</source>
        <translation>循环播放的 GIF</translation>
    </message>
    <message>
        <source>A run, or the steps of an algorithm.</source>
        <translation>一段播放过程，或算法的各个步骤。</translation>
    </message>
    <message>
        <source>Select the sprites to test first.</source>
        <translation>请先选中要检测的精灵。</translation>
    </message>
    <message>
        <source>The program is on the clipboard, in %1.</source>
        <translation>已将 %1 程序复制到剪贴板。</translation>
    </message>
    <message>
        <source>This test as a whole program, with these sprites&apos; numbers, to run or to paste into your game.</source>
        <translation>把这个检测连同精灵的数值写成完整的程序，可以直接运行，也可以粘贴到你的游戏里。</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>one shadow lies within the other, %1 long</source>
        <translation>一段投影包含在另一段内，长 %1</translation>
    </message>
    <message>
        <source>hit %1: %2</source>
        <comment>of a ray</comment>
        <translation>命中 %1：%2</translation>
    </message>
    <message>
        <source>Tests as the crowd grows</source>
        <translation>比较次数随精灵数量的变化</translation>
    </message>
    <message>
        <source>Larger crowds are copies of this scene, side by side. The dots and the numbers are the scene&apos;s own.</source>
        <translation>更多的精灵由当前场景平铺而成。圆点和数字对应当前场景本身。</translation>
    </message>
    <message numerus="yes">
        <source>With these %n sprite(s)</source>
        <translation>
            <numerusform>当前 %n 个精灵</numerusform>
        </translation>
    </message>
    <message>
        <source>sprites</source>
        <comment>a chart&apos;s axis</comment>
        <translation>精灵数</translation>
    </message>
    <message>
        <source>Shift: one axis. Esc: cancel.</source>
        <translation>Shift：限定单轴。Esc：取消。</translation>
    </message>
    <message>
        <source>Drag out a ray. Start on a sprite to cast that sprite, or with Alt for a ray from inside it. S: select.</source>
        <translation>拖出一条射线。从精灵上起拖则扫掠该精灵；按住 Alt 可从它内部发出射线。S：选择。</translation>
    </message>
    <message>
        <source>N: next step. B: back. F10: play the steps. L: ray. Drag a sprite, and the algorithm runs again.</source>
        <translation>N：单步前进。B：单步后退。F10：自动播放。L：射线。拖动精灵，算法会立即重新运行。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Compare with the Error Map</source>
        <translation>与误差图对照</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Second view</source>
        <translation>辅助视图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The grid&apos;s cell size</source>
        <translation>网格单元的大小</translation>
    </message>
    <message>
        <source>%1 of a, b</source>
        <translation>a、b 的%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a field of a sprite</comment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>Cell size: %1 px</source>
        <translation>单元大小：%1 像素</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of an algorithm</comment>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Play the Steps</source>
        <translation>自动播放各步</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <translation>单步后退</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>单步前进</translation>
    </message>
    <message>
        <source>Last Step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Leave the Lab</source>
        <translation>离开实验室</translation>
    </message>
    <message>
        <source>Answer the lesson&apos;s question first.</source>
        <translation>请先回答课程中的问题。</translation>
    </message>
    <message>
        <source>Select a sprite, or two, for the algorithm to run on.</source>
        <translation>请选中一个或两个精灵，算法将在它们上面运行。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <comment>of an algorithm</comment>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>Pin the Pair</source>
        <translation>固定这一对</translation>
    </message>
    <message>
        <source>Step Through</source>
        <translation>单步演示</translation>
    </message>
    <message>
        <source>Watch this test run, line by line, in the Lab.</source>
        <translation>在实验室里逐行观看这项检测的运行过程。</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Ray or Cast</source>
        <translation>射线与扫掠</translation>
    </message>
    <message>
        <source>Keep This View in the Scene</source>
        <translation>把当前视图记入场景</translation>
    </message>
    <message>
        <source>Once it is saved, the scene opens like this.</source>
        <translation>保存之后，场景打开时就是现在的样子。</translation>
    </message>
    <message>
        <source>La&amp;b Layout</source>
        <translation>实验室布局(&amp;B)</translation>
    </message>
    <message>
        <source>Classic Tests</source>
        <translation>经典检测</translation>
    </message>
    <message>
        <source>Shapes</source>
        <comment>a family of algorithms</comment>
        <translation>形状</translation>
    </message>
    <message>
        <source>Rays and Sweeps</source>
        <translation>射线与扫掠</translation>
    </message>
    <message>
        <source>Broad Phase</source>
        <translation>粗检测</translation>
    </message>
    <message>
        <source>Response</source>
        <comment>to a hit</comment>
        <translation>碰撞响应</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>of a shape</comment>
        <translation>
            <numerusform>%n 个点</numerusform>
        </translation>
    </message>
    <message>
        <source>It was at this case: %1</source>
        <translation>当时的用例：%1</translation>
    </message>
    <message>
        <source>A point has x and y.</source>
        <translation>点有 x 和 y。</translation>
    </message>
    <message>
        <source>A rectangle has x and y, its top-left corner, and width and height.</source>
        <translation>矩形有左上角 x、y，以及宽 width 和高 height。</translation>
    </message>
    <message>
        <source>A circle has x and y, its center, and radius.</source>
        <translation>圆有圆心 x、y，以及半径 radius。</translation>
    </message>
    <message>
        <source>A polygon is a list of points, which run clockwise or counterclockwise.</source>
        <translation>多边形是一组顶点，可能顺时针排列，也可能逆时针。</translation>
    </message>
    <message>
        <source>Is the point a inside the polygon b? The polygon may be concave.</source>
        <translation>点 a 在多边形 b 内吗？多边形可能是凹的。</translation>
    </message>
    <message>
        <source>Do a and b overlap? Both are convex.</source>
        <translation>a 和 b 重叠吗？两者都是凸多边形。</translation>
    </message>
    <message>
        <source>Do a and b overlap?</source>
        <translation>a 和 b 重叠吗？</translation>
    </message>
    <message>
        <source>x grows to the right and y downward. Coordinates may be negative, and numbers may have fractions.</source>
        <translation>x 轴向右，y 轴向下。坐标可能为负，数值可能带小数。</translation>
    </message>
    <message>
        <source>%1, for Test My Code in Graze.</source>
        <translation>%1：供 Graze 的“测试我的代码”使用。</translation>
    </message>
    <message>
        <source>Each line of input is a case: %1</source>
        <translation>输入的每一行是一个用例：%1</translation>
    </message>
    <message>
        <source>Only answers may go to standard output. Print your own notes to standard error.</source>
        <translation>标准输出只能用来输出答案。调试信息请输出到标准错误。</translation>
    </message>
    <message>
        <source>The rest reads the cases and prints the answers. It needs no change.</source>
        <translation>下面的代码负责读入用例、输出答案，不需要修改。</translation>
    </message>
    <message>
        <source>Write your test here.</source>
        <translation>在这里写你的检测。</translation>
    </message>
    <message>
        <source>%1: point at %2</source>
        <translation>%1：点 %2</translation>
    </message>
    <message>
        <source>%1: rectangle at %2, %3 × %4</source>
        <translation>%1：矩形，左上角 %2，%3 × %4</translation>
    </message>
    <message>
        <source>%1: circle at %2, radius %3</source>
        <translation>%1：圆，圆心 %2，半径 %3</translation>
    </message>
    <message>
        <source>%1: polygon %2</source>
        <translation>%1：多边形 %2</translation>
    </message>
    <message>
        <source>Your function counts a mere touch as a hit.</source>
        <translation>你的函数把恰好接触算作碰撞。</translation>
    </message>
    <message>
        <source>Your function counts a mere touch as no hit.</source>
        <translation>你的函数把恰好接触算作不碰撞。</translation>
    </message>
    <message>
        <source>Your function counts some touches as hits and others not, which is allowed here.</source>
        <translation>恰好接触时，你的函数有时判为碰撞，有时不判。这里两种答案都算对。</translation>
    </message>
    <message>
        <source>Two rectangles</source>
        <translation>两个矩形</translation>
    </message>
    <message>
        <source>Two circles</source>
        <translation>两个圆</translation>
    </message>
    <message>
        <source>Circle and rectangle</source>
        <translation>圆与矩形</translation>
    </message>
    <message>
        <source>Two convex polygons</source>
        <translation>两个凸多边形</translation>
    </message>
    <message>
        <source>Point in polygon</source>
        <translation>点在多边形内</translation>
    </message>
    <message>
        <source>hit</source>
        <comment>a function&apos;s answer</comment>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>no hit</source>
        <comment>a function&apos;s answer</comment>
        <translation>不碰撞</translation>
    </message>
    <message>
        <source>All %1 cases passed.</source>
        <translation>%1 个用例全部通过。</translation>
    </message>
    <message>
        <source>Given this case alone, your function got it right. Look for a variable that is not set anew for each case.</source>
        <translation>单独给出这个用例时，你的函数答对了。请检查是否有变量没有在每个用例开始时重置。</translation>
    </message>
    <message>
        <source>No known mistake gives the same answers. Follow your function through this case by hand.</source>
        <translation>它的答案与已知的常见错误都不吻合。请拿这个用例手算一遍你的函数。</translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation>可能的错误：%1</translation>
    </message>
    <message>
        <source>Yours says %1. They only touch, so either answer is right.</source>
        <translation>你的答案：%1。两者恰好接触，怎么答都算对。</translation>
    </message>
    <message>
        <source>Yours says %1. They only touch, which counts as %2.</source>
        <translation>你的答案：%1。两者恰好接触，应算作%2。</translation>
    </message>
    <message>
        <source>Yours says %1. The truth is %2.</source>
        <translation>你的答案：%1。正确答案：%2。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Area</source>
        <comment>of a picture</comment>
        <translation>范围</translation>
    </message>
    <message>
        <source>What the canvas has in view</source>
        <translation>画布的当前视野</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>PNG 序列帧</translation>
    </message>
    <message>
        <source>Numbered SVG frames</source>
        <translation>SVG 序列帧</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>播放过程</translation>
    </message>
    <message>
        <source>The algorithm&apos;s steps</source>
        <translation>算法的步骤</translation>
    </message>
    <message>
        <source>Ticks</source>
        <comment>from, to</comment>
        <translation>逻辑帧</translation>
    </message>
    <message>
        <source>Steps</source>
        <comment>of an algorithm: from, to</comment>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Export Animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>First</source>
        <comment>tick or step</comment>
        <translation>起点</translation>
    </message>
    <message>
        <source>Last</source>
        <comment>tick or step</comment>
        <translation>终点</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) of %1 × %2 px, lasting %3 s. They show what the canvas has in view.</source>
        <translation>
            <numerusform>共 %n 帧，%1 × %2 像素，时长 %3 秒。画面是画布的当前视野。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace the frames of an earlier export?</source>
        <translation>要替换上次导出的序列帧吗？</translation>
    </message>
    <message numerus="yes">
        <source>The folder has %n frame(s), starting with “%1”.</source>
        <translation>
            <numerusform>文件夹中已有 %n 帧，第一帧是“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>files</comment>
        <translation>替换</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n frame(s), starting with “%1”.</source>
        <translation>
            <numerusform>已导出 %n 帧，第一帧是“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Ani&amp;mation…</source>
        <translation>导出动画(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Press F11 or Esc to stop presenting.</source>
        <translation>按 F11 或 Esc 结束演示。</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Graze&apos;s Lessons</source>
        <translation>内置课程</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Open Course…</source>
        <translation>打开课程文件夹…</translation>
    </message>
    <message>
        <source>Open Course</source>
        <translation>打开课程文件夹</translation>
    </message>
    <message>
        <source>Reading the lessons…</source>
        <translation>正在读取课程…</translation>
    </message>
    <message>
        <source>The course could not be opened.</source>
        <translation>无法打开课程。</translation>
    </message>
    <message>
        <source>Move sprites apart</source>
        <translation>让精灵分离</translation>
    </message>
    <message>
        <source>Make sprites touch</source>
        <translation>让精灵刚好接触</translation>
    </message>
    <message>
        <source>Make sprites overlap</source>
        <translation>让精灵重叠</translation>
    </message>
    <message>
        <source>Find a false hit</source>
        <translation>找出误判</translation>
    </message>
    <message>
        <source>Find a miss</source>
        <translation>找出漏判</translation>
    </message>
    <message>
        <source>Bring a measure into a range</source>
        <translation>把某个量调到指定范围</translation>
    </message>
    <message>
        <source>Make an error small</source>
        <translation>减小误差</translation>
    </message>
    <message>
        <source>Choose a method</source>
        <translation>选择检测方法</translation>
    </message>
    <message>
        <source>Predict the verdict</source>
        <translation>预测判定结果</translation>
    </message>
    <message>
        <source>Answer with a number</source>
        <translation>填数字</translation>
    </message>
    <message>
        <source>Answer a multiple choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Play until something happens</source>
        <translation>播放到某件事发生</translation>
    </message>
    <message>
        <source>Step an algorithm to its end</source>
        <translation>单步走完一个算法</translation>
    </message>
    <message>
        <source>Aim a ray or a cast</source>
        <translation>瞄准射线或扫掠</translation>
    </message>
    <message>
        <source>Mend a level</source>
        <translation>修复关卡</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>The pinned pair</source>
        <translation>固定的那一对</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>检测方法</translation>
    </message>
    <message>
        <source>The step&apos;s own</source>
        <translation>由本步骤决定</translation>
    </message>
    <message>
        <source>A number that I give</source>
        <translation>由我指定</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量的量</translation>
    </message>
    <message>
        <source>None: the exact value</source>
        <translation>无：取精确值</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>发生碰撞</translation>
    </message>
    <message>
        <source>No hit</source>
        <translation>不碰撞</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>直到</translation>
    </message>
    <message>
        <source>A false hit</source>
        <translation>出现误判</translation>
    </message>
    <message>
        <source>A hit ends</source>
        <translation>碰撞结束</translation>
    </message>
    <message>
        <source>A hit sticks</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Time passes without a hit</source>
        <translation>一段时间内没有碰撞</translation>
    </message>
    <message>
        <source>The run ends</source>
        <translation>播放结束</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>逻辑帧数</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>By tick</source>
        <translation>限时（逻辑帧）</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>缝隙</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>台阶</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>只计这些</translation>
    </message>
    <message>
        <source>Ray and cells</source>
        <translation>射线与网格单元大小</translation>
    </message>
    <message>
        <source>May change</source>
        <translation>允许修改</translation>
    </message>
    <message>
        <source>Within, px</source>
        <translation>容差（px）</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>必须精确</translation>
    </message>
    <message>
        <source>Of one sprite, it is how far its colliders are from its art. Of two, it is the worst error on the error map.</source>
        <translation>选一个精灵时，指它的碰撞体与图像的最大偏差；选两个时，指误差图上的最大误差。</translation>
    </message>
    <message>
        <source>At most, px</source>
        <translation>至多（px）</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Right line</source>
        <translation>第几行正确</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>目标文字</translation>
    </message>
    <message>
        <source>Afterward</source>
        <translation>完成后显示</translation>
    </message>
    <message>
        <source>Shown once the goal is met, or the question answered</source>
        <translation>达成目标或回答问题之后显示</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>输入数字</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>an answer</comment>
        <translation>检查</translation>
    </message>
    <message>
        <source>Your change to “%1” does not count here. Reset takes it back.</source>
        <translation>你对“%1”的改动在这个目标中不算数。单击“重置”可以还原。</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>答对了：%1</translation>
    </message>
    <message>
        <source>You said: %1
The answer: %2</source>
        <translation>你的回答：%1
正确答案：%2</translation>
    </message>
    <message>
        <source>It is not %1. Try again.</source>
        <translation>不是 %1，再试一次。</translation>
    </message>
    <message>
        <source>Goal met</source>
        <translation>目标已达成</translation>
    </message>
    <message>
        <source>Goal not met</source>
        <translation>目标未达成</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>%1 of %2 goals</source>
        <translation>已达成 %1/%2 个目标</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>编辑本课</translation>
    </message>
    <message>
        <source>Checking the goals…</source>
        <translation>正在检查目标…</translation>
    </message>
    <message>
        <source>The lesson cannot be kept like this.</source>
        <translation>本课的设置有误，无法采用。</translation>
    </message>
    <message>
        <source>This goal cannot be checked yet.</source>
        <translation>这个目标还无法检查。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Title, note and names</source>
        <translation>标题、说明与名称</translation>
    </message>
    <message>
        <source>Step %1</source>
        <comment>of a lesson</comment>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Pinned pair</source>
        <translation>固定的一对</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>In the Lab</source>
        <translation>实验室算法</translation>
    </message>
    <message>
        <source>Shown above every step</source>
        <translation>显示在每个步骤的上方</translation>
    </message>
    <message>
        <source>Texts take **bold**, *italic*, `code`, and lines that start with # or -.</source>
        <translation>文字中可以使用 **粗体**、*斜体*、`代码`，以及以 # 或 - 开头的行。</translation>
    </message>
    <message>
        <source>What the sprites are called in this language:</source>
        <translation>各个精灵在这种语言中的名称：</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>As it was</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Pair and Lab</source>
        <translation>精灵对与实验室</translation>
    </message>
    <message>
        <source>As the student left them</source>
        <translation>保持学生留下的样子</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) arranged anew</source>
        <translation>
            <numerusform>重新摆放 %n 个精灵</numerusform>
        </translation>
    </message>
    <message>
        <source>To arrange them for this step, try the lesson, move them, and choose Tools &gt; Teach &gt; Start This Step Like This.</source>
        <translation>要为本步骤摆放精灵：试做本课，移动精灵，再选择“工具 &gt; 教学 &gt; 本步骤从当前状态开始”。</translation>
    </message>
    <message>
        <source>Change Lesson</source>
        <translation>修改本课</translation>
    </message>
    <message>
        <source>Give two or more choices, and the line of the right one.</source>
        <translation>请给出至少两个选项，并指明第几行正确。</translation>
    </message>
    <message>
        <source>Give the least value that is right, the greatest, or both.</source>
        <translation>请给出正确范围的下限、上限，或两者都给。</translation>
    </message>
    <message>
        <source>Give the greatest error that is allowed.</source>
        <translation>请给出允许的最大误差。</translation>
    </message>
    <message>
        <source>Choose the method.</source>
        <translation>请选择检测方法。</translation>
    </message>
    <message>
        <source>Choose the algorithm.</source>
        <translation>请选择算法。</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>With</source>
        <comment>another sprite</comment>
        <translation>另一个</translation>
    </message>
    <message>
        <source>Steps…</source>
        <translation>编辑步骤…</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试做</translation>
    </message>
    <message>
        <source>Stop Trying</source>
        <translation>结束试做</translation>
    </message>
    <message>
        <source>Save Answer…</source>
        <translation>保存作业…</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a step</comment>
        <translation>重置</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a step</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Put the scene back to how this step starts</source>
        <translation>把场景恢复到本步骤开始时的样子</translation>
    </message>
    <message>
        <source>You are trying your lesson. What you move is not saved.</source>
        <translation>正在试做这一课，试做时的改动不会保存。</translation>
    </message>
    <message>
        <source>You are editing this lesson. Students get the scene as you save it.</source>
        <translation>你正在编辑本课。学生拿到的就是你保存时的场景。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <comment>of a lesson</comment>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Goals met in this lesson: %1 of %2</source>
        <translation>本课已达成 %1/%2 个目标</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>请先做出预测。</translation>
    </message>
    <message>
        <source>Go to Step %1</source>
        <comment>of a lesson</comment>
        <translation>转到第 %1 步</translation>
    </message>
    <message>
        <source>Reset Step</source>
        <translation>重置本步骤</translation>
    </message>
    <message>
        <source>Try Lesson</source>
        <translation>试做本课</translation>
    </message>
    <message>
        <source>Step %1 now starts like this.</source>
        <translation>第 %1 步现在从这个状态开始。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>达成</translation>
    </message>
    <message>
        <source>✓ met   ✗ wrong   – not done. Double-click an answer to open it.</source>
        <translation>✓ 达成   ✗ 答错   – 未完成。双击可以打开一份作业。</translation>
    </message>
    <message>
        <source>Save Marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>The marks were not saved.</source>
        <translation>成绩未能保存。</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>保存 CSV…</translation>
    </message>
    <message>
        <source>Folder of Answers</source>
        <translation>选择作业所在的文件夹</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>The answers could not be marked.</source>
        <translation>无法批改作业。</translation>
    </message>
    <message>
        <source>That folder holds no answers.</source>
        <translation>这个文件夹里没有作业。</translation>
    </message>
    <message>
        <source>Answers are .graze files.</source>
        <translation>作业是 .graze 文件。</translation>
    </message>
    <message>
        <source>%1-marks</source>
        <comment>a file</comment>
        <translation>%1-成绩</translation>
    </message>
    <message>
        <source>Course to Pack</source>
        <translation>选择要打包的课程</translation>
    </message>
    <message>
        <source>Where to Put the Packed Course</source>
        <translation>选择打包后的存放位置</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>正在打包…</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) packed.</source>
        <translation>
            <numerusform>已打包 %n 课。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand out the whole folder “%1”.</source>
        <translation>把整个文件夹“%1”发给学生即可。</translation>
    </message>
    <message>
        <source>The course was not packed.</source>
        <translation>课程未能打包。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Your name, as the teacher should see it:</source>
        <translation>你的姓名（老师批改时会看到）：</translation>
    </message>
    <message>
        <source>Save Answer</source>
        <translation>保存作业</translation>
    </message>
    <message>
        <source>Lesson to Mark Against</source>
        <translation>选择按哪一课批改</translation>
    </message>
    <message>
        <source>Start this lesson over?</source>
        <translation>要重做本课吗？</translation>
    </message>
    <message>
        <source>Its goals are open again, and the scene is put back.</source>
        <translation>所有目标将变为未达成，场景也会恢复原样。</translation>
    </message>
    <message>
        <source>&amp;Start Over</source>
        <translation>重做(&amp;S)</translation>
    </message>
    <message>
        <source>Next Step</source>
        <comment>of a lesson</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <comment>of a lesson</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Start Over…</source>
        <translation>重做本课…</translation>
    </message>
    <message>
        <source>Edit Lesson…</source>
        <translation>编辑本课…</translation>
    </message>
    <message>
        <source>Start This Step Like This</source>
        <translation>本步骤从当前状态开始</translation>
    </message>
    <message>
        <source>Pack Course…</source>
        <translation>打包课程…</translation>
    </message>
    <message>
        <source>Mark Answers…</source>
        <translation>批改作业…</translation>
    </message>
    <message>
        <source>This Lesson</source>
        <translation>本课</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>%1-answer</source>
        <comment>a file</comment>
        <translation>%1-作业</translation>
    </message>
    <message>
        <source>They are so near to touching that rounding decides.</source>
        <translation>两者几乎恰好接触，结果取决于舍入误差。</translation>
    </message>
    <message>
        <source>Asking your program…</source>
        <translation>正在询问你的程序…</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>a button</comment>
        <translation>测试</translation>
    </message>
    <message>
        <source>Show the Failing Case</source>
        <translation>显示出错的用例</translation>
    </message>
    <message>
        <source>Messages of the program or the compiler</source>
        <translation>程序或编译器的消息</translation>
    </message>
    <message>
        <source>False hit: yours says hit</source>
        <translation>误判：你的答案是碰撞</translation>
    </message>
    <message>
        <source>Miss: yours says no hit</source>
        <translation>漏判：你的答案是不碰撞</translation>
    </message>
    <message>
        <source>First write a starter, choose a file, or type a command to run.</source>
        <translation>请先新建起始代码、选择文件，或输入要运行的命令。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>The test was canceled.</source>
        <translation>测试已取消。</translation>
    </message>
    <message>
        <source>The test could not finish.</source>
        <translation>测试没能完成。</translation>
    </message>
    <message>
        <source>Graze tries your own collision function on hundreds of cases, and shows where it is wrong. Begin with New Starter.</source>
        <translation>Graze 会用几百个用例测试你自己写的碰撞函数，并显示它错在哪里。先点“新建起始代码”。</translation>
    </message>
    <message>
        <source>Write your function in “%1” with any editor, and press Test. From then on, saving the file tests it again.</source>
        <translation>用任意编辑器在“%1”中写好函数，然后按“测试”。此后每次保存文件都会重新测试。</translation>
    </message>
    <message>
        <source>Drag %1. Yours is wrong wherever its ring lies on:</source>
        <translation>拖动 %1。圆环落在这些区域时，你的函数就会答错：</translation>
    </message>
    <message>
        <source>Either answer</source>
        <translation>怎么答都算对</translation>
    </message>
    <message>
        <source>Is a hit</source>
        <translation>算碰撞</translation>
    </message>
    <message>
        <source>Is no hit</source>
        <translation>不算碰撞</translation>
    </message>
    <message>
        <source>New Starter</source>
        <translation>新建起始代码</translation>
    </message>
    <message>
        <source>Write a program with one function to fill in</source>
        <translation>生成一份程序，只留一个函数给你填写</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Problem</source>
        <comment>an exercise</comment>
        <translation>题目</translation>
    </message>
    <message>
        <source>A touch</source>
        <translation>恰好接触</translation>
    </message>
    <message>
        <source>File</source>
        <comment>of source code</comment>
        <translation>文件</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a command</comment>
        <translation>运行</translation>
    </message>
    <message>
        <source>Limit (s)</source>
        <translation>时限（秒）</translation>
    </message>
    <message>
        <source>The longest that one run of your program may take, in seconds</source>
        <translation>你的程序每次运行的时限，单位为秒</translation>
    </message>
    <message>
        <source>It runs in the file&apos;s folder, without a shell. %1 stands for a temporary file.</source>
        <translation>命令在该文件所在的文件夹中运行，不经过 shell。%1 代表一个临时文件。</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Choose Your Code</source>
        <translation>选择你的代码</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>The starter was not saved.</source>
        <translation>起始代码没有保存。</translation>
    </message>
    <message>
        <source>Test My Code</source>
        <translation>测试我的代码</translation>
    </message>
    <message>
        <source>%1 of %2 cases failed.</source>
        <translation>%2 个用例中有 %1 个出错。</translation>
    </message>
    <message>
        <source>False hits: %1. Misses: %2.</source>
        <translation>误判 %1 个，漏判 %2 个。</translation>
    </message>
    <message>
        <source>Keep Only the Scene</source>
        <translation>只保留场景</translation>
    </message>
    <message>
        <source>Keep the changes to the lesson?</source>
        <translation>要保留对这一课的修改吗？</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>Only what is saved is packed.</source>
        <translation>只有已保存的内容才会打包。</translation>
    </message>
    <message>
        <source>Find Action</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type the name of an action, a panel or a lesson</source>
        <translation>输入命令、面板或课程的名称，中英文均可</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Up, Down: choose. Enter: run. Esc: close.</source>
        <translation>↑、↓：选择。Enter：执行。Esc：关闭。</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>没有找到这个名称。</translation>
    </message>
    <message>
        <source>Goes to the Level layout first.</source>
        <translation>会先切换到关卡布局。</translation>
    </message>
    <message>
        <source>Goes to the Lab first.</source>
        <translation>会先进入实验室。</translation>
    </message>
    <message>
        <source>Goes back to the scene first.</source>
        <translation>会先回到场景。</translation>
    </message>
    <message>
        <source>Opens the selected sprite&apos;s colliders first.</source>
        <translation>会先开始编辑所选精灵的碰撞体。</translation>
    </message>
    <message>
        <source>It cannot be used just now.</source>
        <translation>现在不可用。</translation>
    </message>
    <message>
        <source>Select a sprite first.</source>
        <translation>请先选中一个精灵。</translation>
    </message>
    <message>
        <source>Select a sprite with several frames first.</source>
        <translation>请先选中一个有多帧的精灵。</translation>
    </message>
    <message>
        <source>Select a sprite whose art is linked first.</source>
        <translation>请先选中一个素材已关联的精灵。</translation>
    </message>
    <message>
        <source>Open a map first.</source>
        <translation>请先打开一张地图。</translation>
    </message>
    <message>
        <source>Select a box or a point first.</source>
        <translation>请先选中一个框或点。</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>请先选中要操作的内容。</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <comment>of drawing</comment>
        <translation>叠放次序(&amp;O)</translation>
    </message>
    <message>
        <source>Select a sprite with an image first.</source>
        <translation>请先选中一个带图像的精灵。</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>你想做什么？</translation>
    </message>
    <message>
        <source>Open a Character&apos;s Art</source>
        <translation>打开角色素材</translation>
    </message>
    <message>
        <source>Animations, sheets and atlases</source>
        <translation>动画、精灵表和图集</translation>
    </message>
    <message>
        <source>Open a Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Tiled and LDtk maps</source>
        <translation>Tiled 和 LDtk 地图</translation>
    </message>
    <message>
        <source>Try Two Shapes</source>
        <translation>试试两个形状</translation>
    </message>
    <message>
        <source>Drag a circle across a rectangle, and see why they hit.</source>
        <translation>把圆拖过矩形，看看它们为什么碰撞。</translation>
    </message>
    <message>
        <source>Learn Collision…</source>
        <translation>学习碰撞检测…</translation>
    </message>
    <message>
        <source>Short lessons, from boxes to GJK, that check your work.</source>
        <translation>从包围盒到 GJK 的短课，边做边检查。</translation>
    </message>
    <message>
        <source>Step Through an Algorithm</source>
        <translation>单步演示算法</translation>
    </message>
    <message>
        <source>Separating axes, GJK, rays and more, line by line.</source>
        <translation>逐行看懂分离轴、GJK、射线等算法。</translation>
    </message>
    <message>
        <source>Debug My Collision Code</source>
        <translation>给我的碰撞代码找错</translation>
    </message>
    <message>
        <source>Find the case that your own function gets wrong.</source>
        <translation>找出你自己写的函数在哪种情况下出错。</translation>
    </message>
    <message>
        <source>Give a Character Hitboxes…</source>
        <translation>给角色加判定框…</translation>
    </message>
    <message>
        <source>From Aseprite or a sprite sheet to your game engine.</source>
        <translation>从 Aseprite 或精灵表，一直做到游戏引擎。</translation>
    </message>
    <message>
        <source>Check a Level…</source>
        <translation>检查关卡…</translation>
    </message>
    <message>
        <source>Find the cracks, ledges and leaks of a Tiled or LDtk map.</source>
        <translation>找出 Tiled 或 LDtk 地图的缝隙、台阶和缺口。</translation>
    </message>
    <message>
        <source>&amp;Empty Scene</source>
        <translation>空场景(&amp;E)</translation>
    </message>
    <message>
        <source>Open a lesson first.</source>
        <translation>请先打开一课。</translation>
    </message>
    <message>
        <source>Select a tile of a map first.</source>
        <translation>请先选中地图的一个图块。</translation>
    </message>
    <message>
        <source>The level has no findings.</source>
        <translation>关卡中没有发现问题。</translation>
    </message>
    <message>
        <source>Go to a crack or a ledge first.</source>
        <translation>请先转到一处缝隙或台阶。</translation>
    </message>
    <message>
        <source>No tile&apos;s shapes have been changed.</source>
        <translation>还没有修改过任何图块的形状。</translation>
    </message>
    <message>
        <source>The scene has no saved exports.</source>
        <translation>场景中没有保存的导出项。</translation>
    </message>
    <message>
        <source>The scene is not playing.</source>
        <translation>场景没有在播放。</translation>
    </message>
    <message>
        <source>Find Action…</source>
        <translation>查找命令…</translation>
    </message>
    <message>
        <source>L&amp;ab</source>
        <comment>a menu</comment>
        <translation>实验室(&amp;A)</translation>
    </message>
    <message>
        <source>Edit a sprite&apos;s colliders first.</source>
        <translation>请先开始编辑一个精灵的碰撞体。</translation>
    </message>
    <message>
        <source>Select a polygon or a polyline among a sprite&apos;s colliders first.</source>
        <translation>请先在精灵的碰撞体中选中一个多边形或折线。</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>a menu of tools</comment>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <comment>a menu</comment>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Last answer · updating…</source>
        <translation>上一次的结果 · 正在更新…</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>正在更新…</translation>
    </message>
    <message>
        <source>Loops</source>
        <comment>a move does</comment>
        <translation>循环</translation>
    </message>
    <message>
        <source>In the game, a move that loops strikes again and again. Clear this to play it once.</source>
        <translation>循环的招式在游戏里会一直出招。取消勾选则只播放一次。</translation>
    </message>
    <message>
        <source>Choose an animation to see its frame data and reach.</source>
        <translation>选择一个动画，即可查看它的帧数据和攻击距离。</translation>
    </message>
    <message>
        <source>Go on with the scene “%1”?</source>
        <translation>要接着做场景“%1”吗？</translation>
    </message>
    <message>
        <source>It holds the earlier work on “%1”, and follows that file&apos;s changes.</source>
        <translation>之前为“%1”做的内容都在这个场景里，它也会跟进该文件的改动。</translation>
    </message>
    <message>
        <source>&amp;Open the Scene</source>
        <translation>打开场景(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Start Anew</source>
        <translation>从头开始(&amp;S)</translation>
    </message>
    <message>
        <source>Exported. Next, give the collision layers fixed numbers.</source>
        <translation>已导出。接下来请固定碰撞层的编号。</translation>
    </message>
    <message>
        <source>A hit</source>
        <comment>of a ray or a cast</comment>
        <translation>命中</translation>
    </message>
    <message>
        <source>No hit</source>
        <comment>of a ray or a cast</comment>
        <translation>未命中</translation>
    </message>
    <message>
        <source>It is not %1. If you have moved anything, Reset and look again.</source>
        <translation>不是 %1。如果挪动过什么，请先重置再看。</translation>
    </message>
    <message>
        <source>Test case</source>
        <translation>测试用例</translation>
    </message>
    <message>
        <source>Everything is reviewed.</source>
        <translation>已全部复查完毕。</translation>
    </message>
    <message>
        <source>Everything is reviewed. Ctrl+Shift+E exports again.</source>
        <translation>已全部复查完毕。按 Ctrl+Shift+E 重新导出。</translation>
    </message>
    <message>
        <source>Its picture moved, and so did its colliders, except those that are on all frames.</source>
        <translation>画面移动了，碰撞体也已跟着移动；存在于所有帧的碰撞体不动。</translation>
    </message>
    <message numerus="yes">
        <source>Mended %n finding(s). Ctrl+T saves the shapes to the tileset.</source>
        <translation>
            <numerusform>已修复 %n 个问题。按 Ctrl+T 可将形状保存到图块集。</numerusform>
        </translation>
    </message>
    <message>
        <source>World&apos;s edge</source>
        <translation>世界边界</translation>
    </message>
    <message>
        <source>Snapping shapes…</source>
        <translation>正在吸附形状…</translation>
    </message>
    <message>
        <source>No snap mends what is left. Click a finding, and edit its shapes.</source>
        <translation>剩下的问题无法靠吸附修复。请单击一个问题，再编辑它的形状。</translation>
    </message>
    <message>
        <source>Snap All</source>
        <translation>全部吸附</translation>
    </message>
    <message>
        <source>Mend every crack and ledge that a snap can, in one undo step.</source>
        <translation>修复所有能靠吸附修复的缝隙和台阶，可以一步撤销。</translation>
    </message>
    <message>
        <source>Whether your game stops the player at the edge of the world</source>
        <translation>游戏是否会在世界边界挡住玩家</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the world&apos;s edge</comment>
        <translation>敞开</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>A wall, but open below</source>
        <translation>墙，底部敞开</translation>
    </message>
    <message>
        <source>The manual was not found.</source>
        <translation>找不到手册。</translation>
    </message>
    <message>
        <source>It is the folder “docs” that comes with Graze.</source>
        <translation>手册在 Graze 附带的“docs”文件夹中。</translation>
    </message>
    <message>
        <source>No program opened the manual. This is its first page:</source>
        <translation>没有能打开手册的程序。手册的首页是：</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
</TS>
