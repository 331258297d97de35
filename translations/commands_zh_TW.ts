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
        <source>Cost is the time of one test, with a bounding box test as 1. It comes from a fixed model of the kind of shape, its vertices and the art's size, fitted once to measured times.</source>
        <translation>成本是單次偵測的耗時，以一次邊框偵測為 1。它來自一個固定的模型：依形狀種類、頂點數和圖像大小估算，係數取自一次實測。</translation>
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
        <translation>沒有選項「%1」。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一個值。</translation>
    </message>
    <message>
        <source>This command needs %1.</source>
        <translation>此指令需要 %1。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>引數「%1」是多餘的。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>%1 需要 %2 到 %3 之間的數，而不是「%4」。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 需要 %2 到 %3 之間的整數，而不是「%4」。</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 需要 %2 之一，而不是「%3」。</translation>
    </message>
    <message>
        <source>Print JSON, which is the same in every language.</source>
        <translation>輸出 JSON，其內容不隨語言改變。</translation>
    </message>
    <message>
        <source>The language: en, zh_CN or zh_TW.</source>
        <translation>語言：en、zh_CN 或 zh_TW。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: the name must end in %2.</source>
        <translation>無法寫入「%1」：檔名必須以 %2 結尾。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是不是想輸入「%1」？</translation>
    </message>
    <message>
        <source>%1 px, with B at (%2, %3)</source>
        <translation>%1 像素，B 位於 (%2, %3)</translation>
    </message>
    <message>
        <source>Worst false hit</source>
        <translation>最嚴重的誤判</translation>
    </message>
    <message>
        <source>Worst miss</source>
        <translation>最嚴重的漏判</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候選方案</translation>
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
        <source>Within tolerance</source>
        <translation>在容許誤差內</translation>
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
        <translation>誤差在 %1 像素以內且成本最低的是：%2。</translation>
    </message>
    <message>
        <source>“%1” and “%2”, by %3</source>
        <translation>「%1」與「%2」，方法：%3</translation>
    </message>
    <message>
        <source>Compare a method with the pixels, for sprite B at every position around A.</source>
        <translation>把精靈 B 放到 A 周圍的每個位置，將一種方法與像素比較。</translation>
    </message>
    <message>
        <source>box, distance or shape. By default the scene's, or else shape.</source>
        <translation>box、distance 或 shape。預設用場景的方法，不適用時用 shape。</translation>
    </message>
    <message>
        <source>Save the error map.</source>
        <translation>儲存誤差圖。</translation>
    </message>
    <message>
        <source>Find the cheapest test whose error is at most PX.</source>
        <translation>找出誤差不超過 PX 且成本最低的偵測方式。</translation>
    </message>
    <message>
        <source>Exit with status 1 if hits come more than PX early or late.</source>
        <translation>碰撞提早或延遲超過 PX 時，以狀態 1 結束。</translation>
    </message>
    <message>
        <source>Sprite A</source>
        <translation>精靈 A</translation>
    </message>
    <message>
        <source>Sprite B</source>
        <translation>精靈 B</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>圓心距</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>穿透深度</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>碰撞體</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>間隙</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>%1: no hits.</source>
        <translation>%1：沒有碰撞。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hit(s).</source>
        <translation>
            <numerusform>%1：%n 處碰撞。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pair(s) within the margin.</source>
        <translation>
            <numerusform>另有 %n 對在邊距之內。</numerusform>
        </translation>
    </message>
    <message>
        <source>After the file, name two different sprites or none. “%1” is alone.</source>
        <translation>檔案之後請寫兩個不同的精靈，或都不寫。現在只有「%1」。</translation>
    </message>
    <message>
        <source>--margin only counts under the method shape.</source>
        <translation>--margin 只在 shape 方法下有效。</translation>
    </message>
    <message>
        <source>List the hits in a scene, or between the sprites A and B.</source>
        <translation>列出場景中的碰撞，或精靈 A 與 B 之間的碰撞。</translation>
    </message>
    <message>
        <source>Under shape, also list colliders whose gap is at most PX.</source>
        <translation>在 shape 方法下，同時列出間隙不超過 PX 的碰撞體。</translation>
    </message>
    <message>
        <source>Show each test with its numbers, and all five verdicts.</source>
        <translation>顯示每次偵測的算式和全部五種方法的結論。</translation>
    </message>
    <message>
        <source>Exit with status 1 if anything hits.</source>
        <translation>只要有碰撞，就以狀態 1 結束。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>選項：</translation>
    </message>
    <message>
        <source>Graze is a 2D collision editor.</source>
        <translation>Graze 是一款 2D 碰撞編輯器。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>開啟編輯器。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>FILE is a scene, a Tiled map or tileset, an Aseprite sheet or an atlas.</source>
        <translation>FILE 可以是場景、Tiled 地圖或圖塊集、Aseprite 精靈表或圖集。</translation>
    </message>
    <message>
        <source>“graze COMMAND --help” lists a command's options.</source>
        <translation>「graze 指令 --help」會列出該指令的選項。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a --fail-… condition holds, 2 bad input or usage.</source>
        <translation>結束狀態：0 完成，1 符合 --fail-… 的條件，2 輸入或用法有誤。</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>範例：</translation>
    </message>
    <message>
        <source>The editor opens one file and takes only --lang. For more, put a command first.</source>
        <translation>編輯器只開啟一個檔案，且只接受 --lang。如需其他操作，請先寫指令。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>沒有指令「%1」。</translation>
    </message>
    <message>
        <source>See “%1”.</source>
        <translation>請參閱「%1」。</translation>
    </message>
    <message>
        <source>There is not enough memory to finish.</source>
        <translation>記憶體不足，無法完成。</translation>
    </message>
    <message>
        <source>Import and export. OUT: .graze, .tmx, .tmj, .tsx, .tscn, .json, .h or .csv.</source>
        <translation>匯入和匯出。OUT：.graze、.tmx、.tmj、.tsx、.tscn、.json、.h 或 .csv。</translation>
    </message>
    <message>
        <source>Cut polygons into convex pieces of at most N vertices.</source>
        <translation>把多邊形切成最多 N 個頂點的凸塊。</translation>
    </message>
    <message>
        <source>&lt;- decides</source>
        <translation>&lt;- 決定結果</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要與 %2 一起使用。</translation>
    </message>
    <message>
        <source>--frame takes a size such as 32x48, not “%1”.</source>
        <translation>--frame 需要 32x48 這樣的尺寸，而不是「%1」。</translation>
    </message>
    <message>
        <source>--color-key takes a color such as ff00ff, not “%1”.</source>
        <translation>--color-key 需要 ff00ff 這樣的顏色，而不是「%1」。</translation>
    </message>
    <message numerus="yes">
        <source>%n rectangle(s)</source>
        <translation>
            <numerusform>%n 個矩形</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n circle(s)</source>
        <translation>
            <numerusform>%n 個圓</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s)</source>
        <translation>
            <numerusform>%n 個膠囊體</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n polygon(s)</source>
        <translation>
            <numerusform>%n 個多邊形</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂點數</translation>
    </message>
    <message>
        <source>Error (px)</source>
        <translation>誤差（像素）</translation>
    </message>
    <message numerus="yes">
        <source>%1: no collider for %n empty frame(s): %2</source>
        <translation>
            <numerusform>%1：%n 個空影格沒有碰撞體：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Fit colliders to images, or to the art of a scene, sheet or atlas.</source>
        <translation>為圖片，或場景、精靈表、圖集中的圖像擬合碰撞體。</translation>
    </message>
    <message>
        <source>auto, circle, rect, capsule or polygon. By default auto.</source>
        <translation>auto、circle、rect、capsule 或 polygon。預設為 auto。</translation>
    </message>
    <message>
        <source>The largest error for auto and polygon. By default 1.5.</source>
        <translation>auto 和 polygon 容許的最大誤差。預設為 1.5。</translation>
    </message>
    <message>
        <source>Cut each image into frames of this size.</source>
        <translation>把每張圖片切成此尺寸的影格。</translation>
    </message>
    <message>
        <source>The border before the first frame.</source>
        <translation>第一個影格之前的邊距。</translation>
    </message>
    <message>
        <source>The space between frames.</source>
        <translation>影格之間的間距。</translation>
    </message>
    <message>
        <source>Make one fit for all frames of an image.</source>
        <translation>為一張圖片的所有影格做一次共同的擬合。</translation>
    </message>
    <message>
        <source>The least alpha that is opaque. By default 128.</source>
        <translation>算作不透明的最小 alpha 值。預設為 128。</translation>
    </message>
    <message>
        <source>A color that counts as transparent.</source>
        <translation>算作透明的顏色。</translation>
    </message>
    <message>
        <source>Save as .graze, .tmx, .tmj, .tsx, .tscn, .json or .h.</source>
        <translation>儲存為 .graze、.tmx、.tmj、.tsx、.tscn、.json 或 .h。</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>正在擬合</translation>
    </message>
    <message>
        <source>Cannot write to standard output, so the answer is not whole.</source>
        <translation>無法寫入標準輸出，結果不完整。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The run ends at tick %1, so that tick is drawn.</source>
        <translation>執行在第 %1 步結束，因此繪製的是這一步。</translation>
    </message>
    <message>
        <source>Draw what the editor shows. OUT: .png or .svg.</source>
        <translation>繪製編輯器所顯示的畫面。OUT：.png 或 .svg。</translation>
    </message>
    <message>
        <source>Play N ticks first.</source>
        <translation>先執行 N 步。</translation>
    </message>
    <message>
        <source>Scale the picture by this factor.</source>
        <translation>依此倍數縮放畫面。</translation>
    </message>
    <message>
        <source>Draw only the sprites, on a transparent background.</source>
        <translation>只繪製精靈，背景透明。</translation>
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
        <translation>時刻</translation>
    </message>
    <message>
        <source>begin</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>end</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>No events.</source>
        <translation>沒有事件。</translation>
    </message>
    <message>
        <source>The run ended at tick %1:</source>
        <translation>執行在第 %1 步結束：</translation>
    </message>
    <message>
        <source>After tick %1:</source>
        <translation>第 %1 步之後：</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精靈</translation>
    </message>
    <message>
        <source>Play a scene, and list where hits begin and end.</source>
        <translation>執行場景，列出碰撞何時開始和結束。</translation>
    </message>
    <message>
        <source>Play at most N ticks, of which a second has 60.</source>
        <translation>最多執行 N 步，每秒 60 步。</translation>
    </message>
    <message>
        <source>Also save the events for a spreadsheet.</source>
        <translation>同時把事件儲存為試算表可讀的檔案。</translation>
    </message>
    <message>
        <source>span, box, distance, shape or pixel. By default the scene's.</source>
        <translation>span、box、distance、shape 或 pixel。預設用場景的方法。</translation>
    </message>
    <message>
        <source>Hold W, A, S or D over these ticks, as in W:1-60. May be repeated.</source>
        <translation>在這些步內按住 W、A、S 或 D，如 W:1-60。可多次使用。</translation>
    </message>
    <message>
        <source>The scene has no sprite named “%1”.</source>
        <translation>場景中沒有名為「%1」的精靈。</translation>
    </message>
    <message>
        <source>--hold takes W, A, S or D and a range of ticks, as in W:1-60, not “%1”.</source>
        <translation>--hold 需要 W、A、S 或 D 加上步的範圍，如 W:1-60，而不是「%1」。</translation>
    </message>
    <message>
        <source>The Godot version of a .tscn file. By default 4.</source>
        <translation>.tscn 檔案的 Godot 版本。預設為 4。</translation>
    </message>
    <message>
        <source>“%1” is the input, and writing over it would lose data. Choose another name.</source>
        <translation>「%1」是輸入檔案，覆寫它會遺失資料。請換一個檔名。</translation>
    </message>
    <message>
        <source>The comments in “%1” are not carried over.</source>
        <translation>「%1」中的註解不會保留。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已寫入 %1</translation>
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
    <message>
        <source>The image is %1 × %2 px, too small for a frame of %3 × %4.</source>
        <translation>圖片為 %1 × %2 像素，放不下一個 %3 × %4 的影格。</translation>
    </message>
    <message>
        <source>No asset has an image to fit colliders to.</source>
        <translation>沒有任何素材帶有可供擬合碰撞體的圖片。</translation>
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
