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
        <source>Cost estimates the arithmetic of one test, counted from the shapes and their vertices, with a bounding box test as 1. It is not timed, so it is the same on every machine.</source>
        <translation>开销是按形状及其顶点数估算的单次检测运算量，以一次边框检测为 1。它不是计时结果，因此在每台机器上都相同。</translation>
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
