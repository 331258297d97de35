<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>AuditReport</name>
    <message>
        <source>True hits</source>
        <translation>正確碰撞</translation>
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
        <source>The method hits, but the pixels never do.</source>
        <translation>此方法會判定碰撞，但像素從不碰撞。</translation>
    </message>
    <message>
        <source>The pixels hit, but the method never does.</source>
        <translation>像素會碰撞，但此方法從不判定碰撞。</translation>
    </message>
    <message>
        <source>Neither the method nor the pixels ever hit.</source>
        <translation>此方法和像素都從不碰撞。</translation>
    </message>
    <message>
        <source>Hits up to %1 px too early, and up to %2 px too late.</source>
        <translation>碰撞最多提早 %1 像素，最多延遲 %2 像素。</translation>
    </message>
    <message>
        <source>Hits up to %1 px too early.</source>
        <translation>碰撞最多提早 %1 像素。</translation>
    </message>
    <message>
        <source>Hits up to %1 px too late.</source>
        <translation>碰撞最多延遲 %1 像素。</translation>
    </message>
    <message>
        <source>Agrees with the pixels at every position.</source>
        <translation>在每個位置都與像素一致。</translation>
    </message>
    <message>
        <source>%1 (%2% of the method's hits)</source>
        <translation>%1（佔此方法碰撞的 %2%）</translation>
    </message>
    <message>
        <source>%1 (%2% of the pixels' hits)</source>
        <translation>%1（佔像素碰撞的 %2%）</translation>
    </message>
    <message>
        <source>Fitted circle</source>
        <translation>擬合的圓</translation>
    </message>
    <message>
        <source>Fitted rectangle</source>
        <translation>擬合的矩形</translation>
    </message>
    <message>
        <source>Fitted capsule</source>
        <translation>擬合的膠囊體</translation>
    </message>
    <message>
        <source>Fitted polygon</source>
        <translation>擬合的多邊形</translation>
    </message>
    <message>
        <source>Cost estimates the arithmetic of one test, counted from the shapes and their vertices, with a bounding box test as 1. It is not timed, so it is the same on every machine.</source>
        <translation>成本是依形狀及其頂點數估算的單次偵測運算量，以一次邊框偵測為 1。它不是計時結果，因此在每台機器上都相同。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>The image “%1” was not found.</source>
        <translation>找不到圖片「%1」。</translation>
    </message>
    <message>
        <source>The image “%1” cannot be opened.</source>
        <translation>無法開啟圖片「%1」。</translation>
    </message>
    <message>
        <source>“%1” is not a PNG, TGA, BMP, GIF, JPEG or WebP image.</source>
        <translation>「%1」不是 PNG、TGA、BMP、GIF、JPEG 或 WebP 圖片。</translation>
    </message>
    <message>
        <source>The image “%1” is truncated: the file ends too soon.</source>
        <translation>圖片「%1」不完整：檔案提前結束。</translation>
    </message>
    <message>
        <source>The image “%1” is damaged.</source>
        <translation>圖片「%1」已損毀。</translation>
    </message>
    <message>
        <source>The image “%1” is %2 × %3 px. The limit is %4 px a side.</source>
        <translation>圖片「%1」為 %2 × %3 像素，每邊上限為 %4 像素。</translation>
    </message>
    <message>
        <source>The image “%1” is larger than the limit of %2 MiB.</source>
        <translation>圖片「%1」超過了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>There is not enough memory for the image “%1”.</source>
        <translation>記憶體不足，無法載入圖片「%1」。</translation>
    </message>
    <message>
        <source>The image “%1” needs Qt's plugin for %2, which is not installed.</source>
        <translation>圖片「%1」需要 Qt 的 %2 外掛程式，但它尚未安裝。</translation>
    </message>
    <message>
        <source>Not saved: there is no room on the disk. Any old file is still whole.</source>
        <translation>未儲存：磁碟空間不足。原有檔案完好無損。</translation>
    </message>
    <message>
        <source>Not saved: the file is read-only. The old file is still whole.</source>
        <translation>未儲存：檔案是唯讀的。原有檔案完好無損。</translation>
    </message>
    <message>
        <source>Not saved: the folder is read-only. Any old file is still whole.</source>
        <translation>未儲存：資料夾是唯讀的。原有檔案完好無損。</translation>
    </message>
    <message>
        <source>Not saved: the folder “%1” does not exist.</source>
        <translation>未儲存：資料夾「%1」不存在。</translation>
    </message>
    <message>
        <source>Not saved: this is a folder or a device, not a file.</source>
        <translation>未儲存：這是資料夾或裝置，不是檔案。</translation>
    </message>
    <message>
        <source>Not saved (%1). Any old file is still whole.</source>
        <translation>未儲存（%1）。原有檔案完好無損。</translation>
    </message>
    <message>
        <source>Not saved: the picture is empty or too large. Any old file is still whole.</source>
        <translation>未儲存：圖片是空的或過大。原有檔案完好無損。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Hit: the x ranges overlap, whatever the heights.</source>
        <translation>碰撞：x 區間重疊，不論高度如何。</translation>
    </message>
    <message>
        <source>Hit: the boxes overlap on both x and y.</source>
        <translation>碰撞：兩個邊框在 x 和 y 方向都重疊。</translation>
    </message>
    <message>
        <source>Hit: the centers are closer than the sum of the radii.</source>
        <translation>碰撞：圓心距小於半徑和。</translation>
    </message>
    <message>
        <source>Hit: the colliders overlap, and the shortest way out is %1 px.</source>
        <translation>碰撞：碰撞體重疊，最少移動 %1 像素才能分開。</translation>
    </message>
    <message>
        <source>Hit: both sprites cover the same pixels, %1 in all.</source>
        <translation>碰撞：兩個精靈共同覆蓋 %1 個像素。</translation>
    </message>
    <message>
        <source>No hit: no pixel is covered by both sprites.</source>
        <translation>未碰撞：沒有像素被兩個精靈同時覆蓋。</translation>
    </message>
    <message>
        <source>No hit: they only touch, and touching is not a hit.</source>
        <translation>未碰撞：兩者只是接觸，接觸不算碰撞。</translation>
    </message>
    <message>
        <source>No hit: the x ranges are %1 px apart.</source>
        <translation>未碰撞：x 區間相距 %1 像素。</translation>
    </message>
    <message>
        <source>No hit: the boxes are %1 px apart.</source>
        <translation>未碰撞：兩個邊框相距 %1 像素。</translation>
    </message>
    <message>
        <source>No hit: the circles are %1 px apart.</source>
        <translation>未碰撞：兩個圓相距 %1 像素。</translation>
    </message>
    <message>
        <source>No hit: the colliders are %1 px apart.</source>
        <translation>未碰撞：碰撞體相距 %1 像素。</translation>
    </message>
    <message>
        <source>The right sprite's x against the left one's x plus its width</source>
        <translation>比較右側精靈的 x 與左側精靈的 x 加寬度</translation>
    </message>
    <message>
        <source>Both sprites have the same x</source>
        <translation>兩個精靈的 x 相同</translation>
    </message>
    <message>
        <source>A box needs a width and a height</source>
        <translation>邊框必須有寬度和高度</translation>
    </message>
    <message>
        <source>On x, the greater left against the lesser right</source>
        <translation>在 x 方向，比較較大的左邊與較小的右邊</translation>
    </message>
    <message>
        <source>On y, the greater top against the lesser bottom</source>
        <translation>在 y 方向，比較較大的上邊與較小的下邊</translation>
    </message>
    <message>
        <source>Center distance against the sum of radii</source>
        <translation>比較圓心距與半徑和</translation>
    </message>
    <message>
        <source>Distance between the shapes' cores against their radii</source>
        <translation>比較兩個形狀的骨架間距與半徑和</translation>
    </message>
    <message>
        <source>On axis %1, the later start against the earlier end</source>
        <translation>在第 %1 條軸上，比較靠後的起點與靠前的終點</translation>
    </message>
    <message>
        <source>The depth of a mere touch against this depth</source>
        <translation>比較接觸的深度上限與目前穿透深度</translation>
    </message>
    <message>
        <source>The gap against zero</source>
        <translation>比較間隙與零</translation>
    </message>
    <message>
        <source>Zero against the number of shared pixels</source>
        <translation>比較零與共同覆蓋的像素數</translation>
    </message>
    <message>
        <source>The pixels cannot be compared: an image is missing, or the sprites share too many.</source>
        <translation>無法比較像素：缺少圖片，或兩個精靈的共同範圍過大。</translation>
    </message>
    <message>
        <source>No hit: these sprites have no colliders that may meet.</source>
        <translation>未碰撞：這兩個精靈沒有可以相碰的碰撞體。</translation>
    </message>
    <message>
        <source>No hit: cut down to whole pixels, one box is empty.</source>
        <translation>未碰撞：截斷為整數像素後，有一個邊框是空的。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>False hit</source>
        <translation>誤判</translation>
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
        <translation>此方法忽略高度，而一個精靈在另一個的上方。</translation>
    </message>
    <message>
        <source>The frames meet only where the art leaves them empty.</source>
        <translation>兩個影格只在沒有圖像的空白處相交。</translation>
    </message>
    <message>
        <source>The radius is half the frame's longer side, larger than the art.</source>
        <translation>半徑取影格長邊的一半，比圖像本身大。</translation>
    </message>
    <message>
        <source>The frame is not square, so its circle is off center.</source>
        <translation>影格不是正方形，所以它的圓偏離了中心。</translation>
    </message>
    <message>
        <source>The art reaches outside its circle.</source>
        <translation>圖像超出了它的圓。</translation>
    </message>
    <message>
        <source>This test ignores rotation and flips.</source>
        <translation>此方法忽略旋轉和翻轉。</translation>
    </message>
    <message>
        <source>Cutting the boxes down to whole pixels moved their edges.</source>
        <translation>邊框截斷為整數像素後，邊的位置變了。</translation>
    </message>
    <message>
        <source>A collider covers more than the art does here.</source>
        <translation>在這裡，碰撞體的範圍比圖像大。</translation>
    </message>
    <message>
        <source>The art reaches outside its colliders here.</source>
        <translation>在這裡，圖像超出了它的碰撞體。</translation>
    </message>
    <message>
        <source>A collider reaches outside its frame.</source>
        <translation>有碰撞體超出了它的影格。</translation>
    </message>
    <message>
        <source>A sprite has no collider on this frame.</source>
        <translation>有一個精靈在這個影格沒有碰撞體。</translation>
    </message>
    <message>
        <source>The scene ignores this pair of collision layers.</source>
        <translation>場景忽略這一對碰撞層。</translation>
    </message>
    <message>
        <source>The overlap is so thin that it holds no pixel center.</source>
        <translation>重疊區域太窄，不包含任何像素中心。</translation>
    </message>
    <message>
        <source>The edges only touch, but they run through pixel centers.</source>
        <translation>兩條邊只是接觸，但正好經過像素中心。</translation>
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
        <translation>精靈「%1」</translation>
    </message>
    <message>
        <source>asset “%1”</source>
        <translation>素材「%1」</translation>
    </message>
    <message>
        <source>key “%1”</source>
        <translation>鍵「%1」</translation>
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
        <translation>水平區域</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>邊框</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>圓心距</translation>
    </message>
    <message>
        <source>Exact shapes</source>
        <translation>精確形狀</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>分離</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>接觸</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>重疊</translation>
    </message>
</context>
</TS>
