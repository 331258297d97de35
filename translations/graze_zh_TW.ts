<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>AuditReport</name>
    <message>
        <source>True hits</source>
        <translation>真實碰撞</translation>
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
        <translation>此方法會判為碰撞，但像素在任何位置都不重疊。</translation>
    </message>
    <message>
        <source>The pixels hit, but the method never does.</source>
        <translation>像素會重疊，但此方法在任何位置都不判為碰撞。</translation>
    </message>
    <message>
        <source>Neither the method nor the pixels ever hit.</source>
        <translation>無論依此方法還是依像素，任何位置都沒有碰撞。</translation>
    </message>
    <message>
        <source>Hits up to %1 px too early, and up to %2 px too late.</source>
        <translation>碰撞最多提早 %1 像素，最多延後 %2 像素。</translation>
    </message>
    <message>
        <source>Hits up to %1 px too early.</source>
        <translation>碰撞最多提早 %1 像素。</translation>
    </message>
    <message>
        <source>Hits up to %1 px too late.</source>
        <translation>碰撞最多延後 %1 像素。</translation>
    </message>
    <message>
        <source>Agrees with the pixels at every position.</source>
        <translation>在所有位置上，結果都與像素偵測一致。</translation>
    </message>
    <message>
        <source>%1 (%2% of the method&apos;s hits)</source>
        <translation>%1（佔此方法所判碰撞的 %2%）</translation>
    </message>
    <message>
        <source>%1 (%2% of the pixels&apos; hits)</source>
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
        <source>Cost is the time of one test, with a bounding box test as 1. It comes from a fixed model of the kind of shape, its vertices and the art&apos;s size, fitted once to measured times.</source>
        <translation>成本是單次偵測的耗時，以一次包圍盒偵測為 1。它依固定的模型估算：根據形狀種類、頂點數和圖像大小，係數來自實測。</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>膠囊體</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>多邊形</translation>
    </message>
    <message numerus="yes">
        <source>%n collider(s)</source>
        <translation>
            <numerusform>%n 個碰撞體</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitted %1 × fitted %2</source>
        <translation>擬合的%1 × 擬合的%2</translation>
    </message>
    <message>
        <source>Fitted %1 × present %2</source>
        <translation>擬合的%1 × 現有的%2</translation>
    </message>
    <message>
        <source>Present %1 × fitted %2</source>
        <translation>現有的%1 × 擬合的%2</translation>
    </message>
    <message>
        <source>Present %1 × %2</source>
        <translation>現有的%1 × %2</translation>
    </message>
    <message>
        <source>polyline</source>
        <translation>折線</translation>
    </message>
    <message>
        <source>%1 A polyline covers no pixel, so hits on it count as false here.</source>
        <translation>%1折線不覆蓋任何像素，所以與它的碰撞在這裡都算作誤判。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 後面不能帶值。</translation>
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
        <translation>把精靈 B 放到 A 周圍的每個位置，對比一種方法與像素偵測的結果。</translation>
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
        <translation>碰撞提早或延後超過 PX 時，以狀態 1 結束。</translation>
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
        <translation>中心距</translation>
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
            <numerusform>另有 %n 對的間隙在 --margin 範圍內。</numerusform>
        </translation>
    </message>
    <message>
        <source>After the file, name two different sprites or none. “%1” is alone.</source>
        <translation>請在檔名之後寫兩個不同的精靈名稱，或者都不寫。目前只有「%1」。</translation>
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
        <source>“graze COMMAND --help” lists a command&apos;s options.</source>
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
        <source>auto, circle, rect, capsule or polygon. By default auto.</source>
        <translation>auto、circle、rect、capsule 或 polygon。預設為 auto。</translation>
    </message>
    <message>
        <source>The largest error for auto and polygon. By default 1.5.</source>
        <translation>auto 和 polygon 容許的最大誤差。預設為 1.5。</translation>
    </message>
    <message>
        <source>Cut each image into frames of this size.</source>
        <translation>把每張圖片切分成此尺寸的影格。</translation>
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
        <translation>對一張圖片的所有影格合併擬合。</translation>
    </message>
    <message>
        <source>The least alpha that is opaque. By default 128.</source>
        <translation>不透明閾值：alpha 達到此值才算不透明。預設為 128。</translation>
    </message>
    <message>
        <source>A color that counts as transparent.</source>
        <translation>透明色：視為透明的顏色。</translation>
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
        <translation>播放在第 %1 個邏輯影格就結束了，因此繪製的是結束時的畫面。</translation>
    </message>
    <message>
        <source>Play N ticks first.</source>
        <translation>先播放 N 個邏輯影格。</translation>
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
        <translation>邏輯影格</translation>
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
        <translation>碰撞時刻</translation>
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
        <translation>播放在第 %1 個邏輯影格結束：</translation>
    </message>
    <message>
        <source>After tick %1:</source>
        <translation>第 %1 個邏輯影格之後：</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精靈</translation>
    </message>
    <message>
        <source>Play a scene, and list where hits begin and end.</source>
        <translation>播放場景，列出碰撞何時開始和結束。</translation>
    </message>
    <message>
        <source>Play at most N ticks, of which a second has 60.</source>
        <translation>最多播放 N 個邏輯影格（每秒 60 個）。</translation>
    </message>
    <message>
        <source>Also save the events for a spreadsheet.</source>
        <translation>同時把事件儲存為試算表可讀的檔案。</translation>
    </message>
    <message>
        <source>Hold W, A, S or D over these ticks, as in W:1-60. May be repeated.</source>
        <translation>在這些邏輯影格內按住 W、A、S 或 D，如 W:1-60。可多次使用。</translation>
    </message>
    <message>
        <source>The scene has no sprite named “%1”.</source>
        <translation>場景中沒有名為「%1」的精靈。</translation>
    </message>
    <message>
        <source>--hold takes W, A, S or D and a range of ticks, as in W:1-60, not “%1”.</source>
        <translation>--hold 需要 W、A、S 或 D 加上邏輯影格的範圍，如 W:1-60，而不是「%1」。</translation>
    </message>
    <message>
        <source>The Godot version of a .tscn file. By default 4.</source>
        <translation>.tscn 檔案的 Godot 版本。預設為 4。</translation>
    </message>
    <message>
        <source>The comments in “%1” are not carried over.</source>
        <translation>「%1」中的註解不會保留。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已寫入 %1</translation>
    </message>
    <message>
        <source>Formats:</source>
        <translation>格式：</translation>
    </message>
    <message>
        <source>Import and export.</source>
        <translation>匯入和匯出。</translation>
    </message>
    <message>
        <source>Save or export the result.</source>
        <translation>儲存或匯出結果。</translation>
    </message>
    <message>
        <source>Draw what the editor shows.</source>
        <translation>畫出編輯器中顯示的內容。</translation>
    </message>
    <message>
        <source>The format to write, from the list below. By default the name&apos;s extension tells.</source>
        <translation>要寫出的格式，見下表。預設由副檔名決定。</translation>
    </message>
    <message>
        <source>One of %1. By default the scene&apos;s, or else shape.</source>
        <translation>可選 %1。預設使用場景中的方法，不適用時用 shape。</translation>
    </message>
    <message>
        <source>One of %1. By default the scene&apos;s.</source>
        <translation>可選 %1。預設使用場景中的方法。</translation>
    </message>
    <message>
        <source>Keep an Aseprite file&apos;s hit and hurt layers as art.</source>
        <translation>把 Aseprite 檔案中的 hit 和 hurt 圖層仍當作圖片。</translation>
    </message>
    <message>
        <source>The scene is out of step with its sources. Nothing was written.</source>
        <translation>場景與來源檔不一致。沒有寫入任何檔案。</translation>
    </message>
    <message>
        <source>The scene has no asset named “%1”.</source>
        <translation>場景中沒有名為「%1」的素材。</translation>
    </message>
    <message>
        <source>--restore takes an old frame and a new one, as in 7:5, not “%1”.</source>
        <translation>--restore 的值應為舊影格編號和新影格編號，如 7:5，而不是「%1」。</translation>
    </message>
    <message>
        <source>The asset keeps no colliders of a removed frame %1.</source>
        <translation>此素材沒有保留已刪除的第 %1 格的碰撞體。</translation>
    </message>
    <message>
        <source>The asset has no frame %1.</source>
        <translation>此素材沒有第 %1 格。</translation>
    </message>
    <message>
        <source>“%1” is not a Graze scene. Make one that follows it with “graze convert”, and sync that.</source>
        <translation>「%1」不是 Graze 場景。請先用「graze convert」產生與它連結的場景，再同步那個場景。</translation>
    </message>
    <message>
        <source>Also put edited tile shapes into their tilesets.</source>
        <translation>同時把改過的圖塊形狀寫回圖塊集。</translation>
    </message>
    <message>
        <source>Add the assets that the sources hold and the scene does not.</source>
        <translation>加入來源檔裡有而場景裡沒有的素材。</translation>
    </message>
    <message>
        <source>Link assets to this sheet, atlas, tileset or image. May be repeated.</source>
        <translation>把素材連結到這個精靈表、圖集、圖塊集或圖片。可多次使用。</translation>
    </message>
    <message>
        <source>Link each asset that has no source to its own image.</source>
        <translation>把沒有來源檔的素材連結到它自己的圖片。</translation>
    </message>
    <message>
        <source>Stop following the sources.</source>
        <translation>取消與來源檔的連結。</translation>
    </message>
    <message>
        <source>Clear the review marks of earlier syncs.</source>
        <translation>清除先前同步留下的複查標記。</translation>
    </message>
    <message>
        <source>Put a removed frame&apos;s colliders on another frame.</source>
        <translation>把已刪除影格的碰撞體放到另一格上。</translation>
    </message>
    <message>
        <source>Drop the colliders of frames that earlier syncs removed.</source>
        <translation>捨棄先前同步時被刪除的影格的碰撞體。</translation>
    </message>
    <message>
        <source>Limit the six options above to this asset. May be repeated.</source>
        <translation>以上六個選項只作用於這個素材。可多次使用。</translation>
    </message>
    <message>
        <source>Frames to review. Look at them in the editor, or clear the marks with --accept.</source>
        <translation>以下影格需要複查。可在編輯器裡檢視，或用 --accept 清除標記。</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Removed frames. The scene keeps their colliders until --restore or --discard.</source>
        <translation>以下影格已被刪除。在使用 --restore 或 --discard 之前，場景會保留它們的碰撞體。</translation>
    </message>
    <message>
        <source>Old frame</source>
        <translation>原影格</translation>
    </message>
    <message>
        <source>%1: frame %2 was removed. It had these colliders and points: %3.</source>
        <translation>%1：第 %2 格已被刪除，它原有這些碰撞體和點：%3。</translation>
    </message>
    <message>
        <source>%1: the animation “%2” was removed.</source>
        <translation>%1：動畫「%2」已被刪除。</translation>
    </message>
    <message>
        <source>No asset is linked to a file. See --link.</source>
        <translation>沒有素材連結了來源檔。請參閱 --link。</translation>
    </message>
    <message>
        <source>No source has changed.</source>
        <translation>來源檔沒有變更。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已刪除</translation>
    </message>
    <message>
        <source>Reordered</source>
        <translation>順序改變</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待複查</translation>
    </message>
    <message numerus="yes">
        <source>The sources hold %n asset(s) that the scene does not, such as “%1”. See --add-new.</source>
        <translation>
            <numerusform>來源檔裡還有 %n 個場景中沒有的素材，如「%1」。請參閱 --add-new。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile has shapes already. --force fits them anew.</source>
        <translation>所有圖塊都已有形狀。加 --force 可重新擬合。</translation>
    </message>
    <message>
        <source>Fit the tiles that have no shapes, and put those into their tilesets.</source>
        <translation>擬合還沒有形狀的圖塊，並寫回它們的圖塊集。</translation>
    </message>
    <message>
        <source>With --write-back, also fit the tiles that have shapes.</source>
        <translation>與 --write-back 併用時，已有形狀的圖塊也重新擬合。</translation>
    </message>
    <message>
        <source>Layers</source>
        <comment>collision layers</comment>
        <translation>碰撞層</translation>
    </message>
    <message>
        <source>“%1” has no animation named “%2”.</source>
        <translation>「%1」沒有名為「%2」的動畫。</translation>
    </message>
    <message>
        <source>“%1” has no collider on the layer “%2”.</source>
        <translation>「%1」在「%2」層上沒有碰撞體。</translation>
    </message>
    <message>
        <source>%1 %2 can name one that it has: %3.</source>
        <translation>%1可用 %2 指定它已有的層：%3。</translation>
    </message>
    <message>
        <source>“%1” has no named animations.</source>
        <translation>「%1」沒有具名動畫。</translation>
    </message>
    <message>
        <source>“%1” shows frame %2, which has no collider on the layer “%3”.</source>
        <translation>「%1」目前顯示第 %2 影格，該影格在「%3」層上沒有碰撞體。</translation>
    </message>
    <message>
        <source>No animation has a collider on the layer “%1”.</source>
        <translation>沒有任何動畫在「%1」層上有碰撞體。</translation>
    </message>
    <message>
        <source>“%1” against “%2”. Times are ms (ticks). Distances are px, from pivot to pivot.</source>
        <translation>「%1」對「%2」。時間的單位是毫秒，括號內是邏輯影格數；距離是兩個軸心之間的像素數。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>an attack</comment>
        <translation>招式</translation>
    </message>
    <message>
        <source>Startup</source>
        <translation>前搖</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>後搖</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>攻擊距離</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a time</comment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時長</translation>
    </message>
    <message>
        <source>Hits at</source>
        <translation>命中區間</translation>
    </message>
    <message>
        <source>Nothing lands while the y of “%1” differs from that of “%2” by %3 px, from pivot to pivot.</source>
        <translation>「%1」與「%2」的軸心在 y 方向相差 %3 像素，在這個高度上沒有招式能命中。</translation>
    </message>
    <message>
        <source>Time the moves of sprite A, and measure where they hit B.</source>
        <translation>給出精靈 A 各招式的影格資料，以及能命中 B 的位置。</translation>
    </message>
    <message>
        <source>Only this animation.</source>
        <translation>只看這個動畫。</translation>
    </message>
    <message>
        <source>The layer of A&apos;s hitboxes. By default hit.</source>
        <translation>A 的攻擊框所在的層，預設為 hit。</translation>
    </message>
    <message>
        <source>The layer of B&apos;s hurtboxes. By default hurt.</source>
        <translation>B 的受擊框所在的層，預設為 hurt。</translation>
    </message>
    <message>
        <source>Also save the moves for a spreadsheet.</source>
        <translation>另將各招式儲存為試算表。</translation>
    </message>
    <message>
        <source>Velocity %1</source>
        <translation>速度 %1</translation>
    </message>
    <message>
        <source>%1 takes a part of the frame as X,Y,W,H, such as 30,0,20,37, not “%2”.</source>
        <translation>%1 需要圖片內的一塊區域，寫成 X,Y,W,H，例如 30,0,20,37，而不是「%2」。</translation>
    </message>
    <message>
        <source>Give either %1 or %2, not both.</source>
        <translation>%1 和 %2 只能擇一。</translation>
    </message>
    <message>
        <source>There is no animation named “%1”.</source>
        <translation>沒有名為「%1」的動畫。</translation>
    </message>
    <message>
        <source>No Aseprite file here shows a layer named “%1”. An exported sheet has no layers.</source>
        <translation>這些 Aseprite 檔案中沒有名為「%1」的可見圖層。匯出的精靈表不含圖層。</translation>
    </message>
    <message>
        <source>Fit colliders to images, or to the art of a folder, scene, sheet or atlas.</source>
        <translation>為圖片，或資料夾、場景、精靈表、圖集中的圖像擬合碰撞體。</translation>
    </message>
    <message>
        <source>Upright shapes on whole pixels, inside the frame, as symmetric as the art.</source>
        <translation>形狀不旋轉、對齊像素、不超出圖片，圖像對稱時形狀也對稱。</translation>
    </message>
    <message>
        <source>The same, and they meet the frame&apos;s border exactly where the art does.</source>
        <translation>同上，並且圖像在哪裡貼著圖片邊緣，形狀就恰好在哪裡貼邊。</translation>
    </message>
    <message>
        <source>Fit each frame without regard to the others.</source>
        <translation>每個影格單獨擬合，不考慮其他影格。</translation>
    </message>
    <message>
        <source>Fit only the frames of this animation. May be repeated.</source>
        <translation>只擬合這個動畫的影格。可以重複使用。</translation>
    </message>
    <message>
        <source>Leave this part of each frame out. May be repeated.</source>
        <translation>排除每個影格的這塊區域。可以重複使用。</translation>
    </message>
    <message>
        <source>Leave out all but this part of each frame.</source>
        <translation>只擬合每個影格的這塊區域。</translation>
    </message>
    <message>
        <source>Leave this layer of an Aseprite file out. May be repeated.</source>
        <translation>排除 Aseprite 檔案的這個圖層。可以重複使用。</translation>
    </message>
    <message>
        <source>Name the colliders, and replace only those of this name.</source>
        <translation>為碰撞體命名，並且只取代同名的碰撞體。</translation>
    </message>
    <message>
        <source>The collision layer of the colliders.</source>
        <translation>碰撞體所在的碰撞層。</translation>
    </message>
    <message numerus="yes">
        <source>Fitted %n asset(s). The largest error is %1 px, in %2.</source>
        <translation>
            <numerusform>已擬合 %n 個素材。最大誤差為 %1 像素，出現在 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is an asset, and “%1” is a sprite of it.</source>
        <translation>這是素材的名稱；使用它的精靈有「%1」。</translation>
    </message>
    <message>
        <source>Write nothing, and exit with 1, if a scene needs a sync or an export.</source>
        <translation>場景需要同步或重新匯出時，不寫入任何檔案，並以狀態 1 結束。</translation>
    </message>
    <message>
        <source>A table of contacts is of the whole scene, so it takes no --asset.</source>
        <translation>碰撞清單針對整個場景，不能與 --asset 並用。</translation>
    </message>
    <message>
        <source>Export only this asset, with its pivot at the origin.</source>
        <translation>只匯出這個素材，軸心位於原點。</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>已過期：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n files are up to date.</source>
        <translation>
            <numerusform>%n 個檔案已是最新。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene has no saved exports. Add one with “graze convert SCENE OUT --remember”, or with File &gt; Export in the editor.</source>
        <translation>場景中沒有儲存的匯出項目。請用「graze convert SCENE OUT --remember」新增，或在編輯器中選擇「檔案 &gt; 匯出」。</translation>
    </message>
    <message>
        <source>The exports are out of step with the scene. Nothing was written.</source>
        <translation>匯出的檔案與場景不一致。未寫入任何檔案。</translation>
    </message>
    <message>
        <source>Nothing was written: no export made “%1”, or it was edited since. --force replaces it.</source>
        <translation>未寫入任何檔案：「%1」不是匯出產生的，或在匯出後被改過。加上 --force 可覆寫。</translation>
    </message>
    <message>
        <source>Make the scene&apos;s saved exports again, and rewrite the files that change.</source>
        <translation>重新執行場景中儲存的匯出項目，只重寫有變更的檔案。</translation>
    </message>
    <message>
        <source>Cut polygons into pieces that Box2D 3 keeps at this scale.</source>
        <translation>把多邊形切成 Box2D 3 在此比例下能接受的凸塊。</translation>
    </message>
    <message>
        <source>Write OUT by filling in this Mustache template.</source>
        <translation>用這個 Mustache 範本產生 OUT。</translation>
    </message>
    <message>
        <source>In a template, y grows upward.</source>
        <translation>範本中 y 軸向上。</translation>
    </message>
    <message>
        <source>In a template, lengths are in units of so many pixels.</source>
        <translation>範本中一個長度單位等於多少像素。</translation>
    </message>
    <message>
        <source>Tiles without shapes that have this property fill their cell. May be repeated.</source>
        <translation>帶有這個屬性且沒有形狀的圖塊填滿所在的格子。可多次使用。</translation>
    </message>
    <message>
        <source>Bring in changed art and maps, and keep colliders with their pictures.</source>
        <translation>同步變更過的美術檔案和地圖，讓碰撞體跟隨各自的畫面。</translation>
    </message>
    <message>
        <source>Save the solid as loops, the default, or as few rectangles.</source>
        <translation>把實體儲存為閉合輪廓（預設）或少量矩形。</translation>
    </message>
    <message>
        <source>Nothing that stands still has a collider on the layer “%1”.</source>
        <translation>不運動的精靈在碰撞層「%1」上都沒有碰撞體。</translation>
    </message>
    <message>
        <source>--layer can name another: %1.</source>
        <translation>可用 --layer 指定其他碰撞層：%1。</translation>
    </message>
    <message>
        <source>Merge a level&apos;s solids, and find its cracks, ledges and leaks.</source>
        <translation>合併關卡的實體，找出縫隙、台階和缺口。</translation>
    </message>
    <message>
        <source>The collision layer that is solid. By default the scene&apos;s, or “default”.</source>
        <translation>作為實體的碰撞層。預設取場景的設定，否則為「default」。</translation>
    </message>
    <message>
        <source>The largest crack or ledge. By default the scene&apos;s, or 2.</source>
        <translation>縫隙或台階的最大尺寸。預設取場景的設定，否則為 2。</translation>
    </message>
    <message>
        <source>Also find where this sprite can get to. That ignores gravity.</source>
        <translation>同時找出這個精靈能到達哪裡。不考慮重力。</translation>
    </message>
    <message>
        <source>Exit with status 1 if there is a finding.</source>
        <translation>發現問題時以狀態 1 結束。</translation>
    </message>
    <message>
        <source>Save the merged solid as a scene or an export.</source>
        <translation>把合併後的實體儲存為場景或匯出檔案。</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>台階</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>無法到達</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>縫隙</translation>
    </message>
    <message>
        <source>The solid of the layer “%1”:</source>
        <translation>碰撞層「%1」的實體：</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>連通塊</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>孔洞</translation>
    </message>
    <message>
        <source>Polylines</source>
        <translation>折線</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精靈</translation>
    </message>
    <message>
        <source>No findings at a tolerance of %1 px.</source>
        <translation>容許誤差為 %1 px，沒有發現問題。</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) at a tolerance of %1 px.</source>
        <translation>
            <numerusform>容許誤差為 %1 px，發現 %n 個問題。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” can leave the world through these, nearest first:</source>
        <translation>「%1」能從這些缺口跑出世界，由近到遠：</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>“%1” just fails to get through these:</source>
        <translation>「%1」差一點就能通過這些通道：</translation>
    </message>
    <message>
        <source>Too narrow by</source>
        <translation>還差</translation>
    </message>
    <message>
        <source>“%1” stands in the solid, so it starts from the nearest free place, (%2, %3) px away.</source>
        <translation>「%1」陷在實體裡，因此從最近的空位出發，位移為 (%2, %3) px。</translation>
    </message>
    <message>
        <source>This ignores gravity: “%1” moves as if it could fly.</source>
        <translation>不考慮重力：「%1」就像會飛一樣移動。</translation>
    </message>
    <message>
        <source>Save this export in the scene that it is made of, for “graze export”.</source>
        <translation>把這項匯出儲存到它的來源場景中，供「graze export」使用。</translation>
    </message>
    <message>
        <source>%1 more of this tile</source>
        <translation>同一圖塊還有 %1 處</translation>
    </message>
    <message>
        <source>The exports follow the changed sources. The scene&apos;s own file is left as it is.</source>
        <translation>匯出已跟隨變更後的來源檔案。場景檔案本身保持不變。</translation>
    </message>
    <message>
        <source>--solid-layer takes a layer of the map, and --solid-property a property of its tiles.</source>
        <translation>--solid-layer 可指定地圖的圖層，--solid-property 可指定圖塊的屬性。</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Let a saved export also replace files that no export made.</source>
        <translation>允許已儲存的匯出覆寫不是由匯出產生的檔案。</translation>
    </message>
    <message>
        <source>--remember needs a Graze scene to read, and an export for a game as OUT.</source>
        <translation>--remember 要求輸入是 Graze 場景，且 OUT 是供遊戲使用的匯出檔案。</translation>
    </message>
    <message>
        <source>A saved export takes no --method.</source>
        <translation>已儲存的匯出不能帶 --method。</translation>
    </message>
    <message>
        <source>This layer of a map is solid: its objects, or its tiles without shapes. May be repeated.</source>
        <translation>把地圖的這個圖層作為實體：其中的物件，或沒有形狀的圖塊。可多次使用。</translation>
    </message>
    <message>
        <source>%1 takes two numbers within ±%2, as in 40,-12.5, not “%3”.</source>
        <translation>%1 需要兩個 ±%2 以內的數，例如 40,-12.5，而不是「%3」。</translation>
    </message>
    <message>
        <source>No sprite has a collider on the layer “%1”.</source>
        <translation>沒有精靈在碰撞層「%1」上有碰撞體。</translation>
    </message>
    <message>
        <source>Nothing is in the way.</source>
        <translation>路徑上沒有障礙。</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞體</translation>
    </message>
    <message>
        <source>Fraction</source>
        <comment>of a cast&apos;s way</comment>
        <translation>行程比例</translation>
    </message>
    <message>
        <source>Distance</source>
        <comment>along a cast&apos;s way</comment>
        <translation>距離</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>where a cast hits</comment>
        <translation>命中點</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>Give --from and --to for a ray, or else --sprite and --by.</source>
        <translation>射線檢測請指定 --from 和 --to；投射精靈請指定 --sprite 和 --by。兩組只能選一組。</translation>
    </message>
    <message>
        <source>Send a ray or a sprite along a straight line, and list what it hits.</source>
        <translation>沿直線投射一條射線或一個精靈，列出命中的精靈。</translation>
    </message>
    <message>
        <source>Where the ray starts.</source>
        <translation>射線的起點。</translation>
    </message>
    <message>
        <source>Where the ray ends.</source>
        <translation>射線的終點。</translation>
    </message>
    <message>
        <source>Send this sprite in place of a ray.</source>
        <translation>投射這個精靈，而不是射線。</translation>
    </message>
    <message>
        <source>How far the sprite moves.</source>
        <translation>精靈的位移。</translation>
    </message>
    <message>
        <source>Hit only colliders on this layer. May be repeated.</source>
        <translation>只檢測此碰撞層上的碰撞體。可多次指定。</translation>
    </message>
    <message>
        <source>Pass through this sprite. May be repeated.</source>
        <translation>略過這個精靈。可多次指定。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在繪製</translation>
    </message>
    <message>
        <source>%1 takes a range such as %2, not “%3”.</source>
        <translation>%1 需要一個範圍，如 %2，而不是「%3」。</translation>
    </message>
    <message>
        <source>--pair takes the names of two sprites, as in ship,rock, not “%1”.</source>
        <translation>--pair 需要兩個精靈的名稱，如 ship,rock，而不是「%1」。</translation>
    </message>
    <message>
        <source>Explain these two sprites. By default the pair that the editor opens with.</source>
        <translation>講解這兩個精靈。預設是編輯器開啟場景時講解的那一對。</translation>
    </message>
    <message>
        <source>Draw these ticks of the run, as a GIF or as numbered frames.</source>
        <translation>把這一段邏輯影格繪製為 GIF 或連續影格。</translation>
    </message>
    <message>
        <source>Play the animation so many times as fast.</source>
        <translation>動畫的播放倍速。</translation>
    </message>
    <message>
        <source>Leave out the explanation.</source>
        <translation>不繪製講解。</translation>
    </message>
    <message>
        <source>%1 and %2 do not go together.</source>
        <translation>%1 和 %2 不能同時使用。</translation>
    </message>
    <message>
        <source>A GIF has a background. For --art-only, write numbered PNG frames.</source>
        <translation>GIF 帶有背景。要用 --art-only，請輸出 PNG 連續影格。</translation>
    </message>
    <message>
        <source>A and B must be two different sprites.</source>
        <translation>A 和 B 必須是兩個不同的精靈。</translation>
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
        <translation>行號</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Run a textbook algorithm, and list its steps.</source>
        <translation>執行教科書式的演算法，並列出每一步。</translation>
    </message>
    <message>
        <source>On the sprites A and B: %1. On A and a ray: %2. On all sprites: %3.</source>
        <translation>用於精靈 A 和 B：%1。用於 A 和一條射線：%2。用於全部精靈：%3。</translation>
    </message>
    <message>
        <source>How far B moves, for shape-cast.</source>
        <translation>B 的位移，用於 shape-cast。</translation>
    </message>
    <message>
        <source>The side of the grid&apos;s cells. By default it suits the sprites.</source>
        <translation>網格單元的邊長。預設按精靈的大小選取。</translation>
    </message>
    <message>
        <source>List at most so many steps. By default 5000.</source>
        <translation>最多列出多少步。預設 5000。</translation>
    </message>
    <message>
        <source>Print the test as a whole program, in one of %1.</source>
        <translation>把這項偵測輸出為完整的程式，語言可選 %1。</translation>
    </message>
    <message>
        <source>“%1” exists already. -o gives another name, and --force replaces it.</source>
        <translation>「%1」已存在。可用 -o 另取名稱，或用 --force 覆寫。</translation>
    </message>
    <message>
        <source>Fill in its function, and test it:</source>
        <translation>寫好其中的函式，然後這樣測試：</translation>
    </message>
    <message>
        <source>The end of its standard error:</source>
        <translation>它的標準錯誤的最後幾行：</translation>
    </message>
    <message>
        <source>A small case that fails: %1</source>
        <translation>一個出錯的簡單案例：%1</translation>
    </message>
    <message>
        <source>Test your own collision function, in any language.</source>
        <translation>測試你自己寫的碰撞函式，語言不限。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>The right answer to an exact touch. By default either.</source>
        <translation>恰好接觸時的正確答案。預設為 either，即兩種都算對。</translation>
    </message>
    <message>
        <source>Save the failing case as a scene, or name the starter.</source>
        <translation>把出錯的測試案例儲存為場景，或指定起始程式碼的檔名。</translation>
    </message>
    <message>
        <source>Exit with status 1 if an answer is wrong.</source>
        <translation>有答案出錯時以狀態 1 結束。</translation>
    </message>
    <message>
        <source>The longest that one run of the command may take. By default 10.</source>
        <translation>指令每次執行的時限。預設為 10。</translation>
    </message>
    <message>
        <source>Another number gives other cases. By default 1.</source>
        <translation>換一個數就得到另一批測試案例。預設為 1。</translation>
    </message>
    <message>
        <source>Write a program to fill in, in one of %1.</source>
        <translation>產生一份待填寫的起始程式碼，語言為 %1 之一。</translation>
    </message>
    <message>
        <source>Let the starter replace a file.</source>
        <translation>允許起始程式碼覆寫既有檔案。</translation>
    </message>
    <message>
        <source>There is no step %1: the algorithm&apos;s steps here go from 1 to %2.</source>
        <translation>沒有第 %1 步：演算法在這裡的步驟是 1 到 %2。</translation>
    </message>
    <message>
        <source>Show this algorithm as the Lab does, or none. By default the scene&apos;s.</source>
        <translation>像實驗室那樣顯示這個演算法，none 表示不顯示。預設是場景指定的演算法。</translation>
    </message>
    <message>
        <source>Show this step of it. By default the last.</source>
        <translation>顯示演算法的這一步。預設是最後一步。</translation>
    </message>
    <message>
        <source>Draw these steps, as a GIF or as numbered frames.</source>
        <translation>把這些步驟繪製為 GIF 或連續影格。</translation>
    </message>
    <message>
        <source>%1 needs a GIF or %2.</source>
        <translation>%1 需要輸出 GIF，或與 %2 一起使用。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>There are no answers, which are .graze files, in “%1”.</source>
        <translation>「%1」中沒有作業（.graze 檔案）。</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>正在批改</translation>
    </message>
    <message>
        <source>Check students&apos; scenes, or folders of them, against the goals of a lesson.</source>
        <translation>按一課的目標批改學生的場景，或整個資料夾的場景。</translation>
    </message>
    <message>
        <source>Also save the marks for a spreadsheet.</source>
        <translation>同時把成績儲存為試算表。</translation>
    </message>
    <message>
        <source>Copy a folder of lessons, with their art, into a new folder to hand out.</source>
        <translation>把課程資料夾連同圖片複製到新資料夾，以便發放。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Name one lesson&apos;s file, and then its answers.</source>
        <translation>「%1」是資料夾。請先給出某一課的檔案，再給出它的作業。</translation>
    </message>
    <message>
        <source>See what hits:</source>
        <translation>查看碰撞：</translation>
    </message>
    <message>
        <source>Get hitboxes and levels right:</source>
        <translation>做好判定框和關卡：</translation>
    </message>
    <message>
        <source>Bring art in, and send colliders to a game:</source>
        <translation>匯入素材，把碰撞體匯出到遊戲：</translation>
    </message>
    <message>
        <source>Learn and teach:</source>
        <translation>學習與教學：</translation>
    </message>
    <message>
        <source>Whether the world&apos;s edge stops the body: open, wall or open-below.</source>
        <translation>世界邊界是否擋住角色：open、wall 或 open-below。</translation>
    </message>
    <message>
        <source>FILE is a scene, a map, a sheet, an image, or a folder of numbered frames:</source>
        <translation>FILE 可以是場景、地圖、精靈表、圖片，或一組帶編號的影格所在的資料夾：</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>To run it:</source>
        <translation>執行方式：</translation>
    </message>
    <message>
        <source>An overlap no deeper than this, in pixels, is only a touch, and a touch is no hit.</source>
        <translation>重疊深度不超過這個值（像素）只算接觸，接觸不算碰撞。</translation>
    </message>
    <message>
        <source>Shorter distances are rounding errors.</source>
        <translation>比這更短的距離視為捨入誤差。</translation>
    </message>
    <message>
        <source>A point or a direction. x grows to the right, and y grows down.</source>
        <translation>點或方向。x 軸向右，y 軸向下。</translation>
    </message>
    <message>
        <source>Negative when they are apart.</source>
        <translation>兩者分離時為負。</translation>
    </message>
    <message>
        <source>Moving the second shape along it parts the two.</source>
        <translation>第二個形狀沿它移動，兩者就會分開。</translation>
    </message>
    <message>
        <source>Does the left one reach past the start of the right one? Height is ignored: the classic mistake.</source>
        <translation>左邊那個是否越過了右邊那個的左端？完全不看高度，這是經典的錯誤寫法。</translation>
    </message>
    <message>
        <source>The classic test computes in 32-bit floats, and their rounding can change the verdict.</source>
        <translation>經典寫法用 32 位元浮點數計算，捨入可能改變結果。</translation>
    </message>
    <message>
        <source>The picture&apos;s rectangle in whole pixels. Fractions are cut off, and rotation is ignored.</source>
        <translation>圖片所佔的整數像素矩形。小數直接截斷，也不考慮旋轉。</translation>
    </message>
    <message>
        <source>Two boxes hit if they overlap both along x and along y.</source>
        <translation>兩個包圍盒在 x 軸和 y 軸上都重疊，才算碰撞。</translation>
    </message>
    <message>
        <source>The radius is half the longer side. Unless the picture is square, the circle is off center.</source>
        <translation>半徑取長邊的一半。圖片不是正方形時，圓心會偏。</translation>
    </message>
    <message>
        <source>Two circles hit if their centers are closer than the sum of their radii.</source>
        <translation>圓心距小於半徑和，兩個圓就發生碰撞。</translation>
    </message>
    <message>
        <source>One bit for each pixel, set where the picture has a #. A row&apos;s lowest bit is its leftmost pixel.</source>
        <translation>每個像素佔一個位元，圖中的 # 記為 1。每列的最低位元是最左邊的像素。</translation>
    </message>
    <message>
        <source>The bits of the world&apos;s row y, from column x rightward.</source>
        <translation>取出世界座標中從 (x, y) 向右的一串位元。</translation>
    </message>
    <message>
        <source>Line up the rows that both have, and AND them. A bit that is left is a pixel that both cover.</source>
        <translation>把兩者共有的列對齊後做位元 AND。結果中的 1 就是兩者都覆蓋的像素。</translation>
    </message>
    <message>
        <source>Clamping the center to the box gives the box&apos;s nearest point.</source>
        <translation>把圓心限制在矩形範圍內，就得到矩形上的最近點。</translation>
    </message>
    <message>
        <source>The center is inside, so the way out is through the nearest side.</source>
        <translation>圓心在矩形內，從最近的一條邊推出。</translation>
    </message>
    <message>
        <source>A rectangle, turned clockwise about its center.</source>
        <translation>繞中心順時針旋轉的矩形。</translation>
    </message>
    <message>
        <source>In its own coordinates the rectangle is upright. Test there, and turn the normal back.</source>
        <translation>矩形在自己的區域座標系裡是軸對齊的。在那裡偵測，再把法線轉回來。</translation>
    </message>
    <message>
        <source>Here the rectangle is the second of the pair, so its way out is the opposite one.</source>
        <translation>這一對裡矩形排第二，所以推出方向要反過來。</translation>
    </message>
    <message>
        <source>The point of the segment from p to q that is nearest to the given one.</source>
        <translation>線段 pq 上離給定點最近的點。</translation>
    </message>
    <message>
        <source>Send a ray from the point to the right. From inside, it crosses an odd number of edges.</source>
        <translation>從該點向右發出射線。穿過的邊數為奇數，點就在內部。</translation>
    </message>
    <message>
        <source>One end must be below the ray and the other not, so that a corner is not counted twice.</source>
        <translation>必須恰有一端在射線下方，這樣頂點不會被算兩次。</translation>
    </message>
    <message>
        <source>A point on an edge only touches.</source>
        <translation>點落在邊上只算接觸。</translation>
    </message>
    <message>
        <source>A convex polygon, its core, grown by a radius. A circle&apos;s core is one point, and a capsule&apos;s two.</source>
        <translation>形狀由一個凸多邊形（核心）向外擴張一個半徑而成。圓的核心是一個點，膠囊體的是兩個點。</translation>
    </message>
    <message>
        <source>The direction at a right angle to each edge of the two cores.</source>
        <translation>兩個核心每條邊的法線。</translation>
    </message>
    <message>
        <source>Where the shape&apos;s shadow on the axis starts and ends.</source>
        <translation>形狀在軸上投影的起點和終點。</translation>
    </message>
    <message>
        <source>A round shape needs one more axis: the line through the nearest corners of the cores.</source>
        <translation>帶圓弧的形狀還需要一條軸：兩個核心最近頂點的連線。</translation>
    </message>
    <message>
        <source>Convex shapes hit if their shadows overlap on every axis. The least overlap is the depth.</source>
        <translation>兩個凸形在每條軸上的投影都重疊，才算碰撞。最小的重疊量就是穿透深度。</translation>
    </message>
    <message>
        <source>How far b must move along the axis, either way, to clear a.</source>
        <translation>b 沿這條軸正向或反向要移動多遠才能離開 a。</translation>
    </message>
    <message>
        <source>One separating axis is enough.</source>
        <translation>找到一條分離軸就夠了。</translation>
    </message>
    <message>
        <source>One side of the convex hull of sorted points (Andrew&apos;s monotone chain).</source>
        <translation>求已排序點集的半個凸包（Andrew 單調鏈演算法）。</translation>
    </message>
    <message>
        <source>Every point of a minus every point of b: all the moves of b after which the two meet.</source>
        <translation>a 的每個點減去 b 的每個點，得到能讓兩者相遇的 b 的全部位移。</translation>
    </message>
    <message>
        <source>How deep a point is inside a shape, and its shortest way out.</source>
        <translation>點陷入形狀的深度，以及最短的推出方向。</translation>
    </message>
    <message>
        <source>Two shapes hit if the origin is inside their Minkowski difference.</source>
        <translation>原點在閔考斯基差內部，兩個形狀就發生碰撞。</translation>
    </message>
    <message>
        <source>The support point: the farthest point in a direction of the cores&apos; Minkowski difference, a - b.</source>
        <translation>支撐點：兩個核心的閔考斯基差 a - b 在給定方向上最遠的點。</translation>
    </message>
    <message>
        <source>To the origin. Its length is the distance between the cores.</source>
        <translation>離原點最近的點，其長度就是兩個核心的距離。</translation>
    </message>
    <message>
        <source>GJK walks a simplex of support points toward the origin, and never builds the whole difference.</source>
        <translation>GJK 讓支撐點組成的單純形逐步逼近原點，不必求出整個閔考斯基差。</translation>
    </message>
    <message>
        <source>Nothing is nearer to the origin.</source>
        <translation>沒有離原點更近的點了。</translation>
    </message>
    <message>
        <source>If the triangle holds the origin, the cores overlap.</source>
        <translation>三角形包含原點，表示兩個核心重疊。</translation>
    </message>
    <message>
        <source>Otherwise go on with its edge that is nearest to the origin.</source>
        <translation>否則保留離原點最近的那條邊，繼續迭代。</translation>
    </message>
    <message>
        <source>The cores meet, but GJK cannot tell how deep. If the difference ends at the origin, it is a touch.</source>
        <translation>核心相遇了，但 GJK 不知道有多深。如果原點正好在閔考斯基差的邊界上，就只算接觸。</translation>
    </message>
    <message>
        <source>EPA grows GJK&apos;s simplex until it finds the edge of the difference that is nearest to the origin.</source>
        <translation>EPA 不斷擴展 GJK 的單純形，直到找出閔考斯基差上離原點最近的邊。</translation>
    </message>
    <message>
        <source>The cores are apart, so only the radii can overlap.</source>
        <translation>兩個核心是分離的，只有半徑部分可能重疊。</translation>
    </message>
    <message>
        <source>Find the polygon&apos;s edge that is nearest to the origin.</source>
        <translation>找出多邊形上離原點最近的邊。</translation>
    </message>
    <message>
        <source>If nothing lies beyond it, it gives the depth. Otherwise push it out to the support point.</source>
        <translation>如果它外面沒有別的點，就由它得出穿透深度；否則把它擴展到支撐點。</translation>
    </message>
    <message>
        <source>How much of the move lies before the hit, from 0 to 1.</source>
        <translation>碰撞前走過的比例，從 0 到 1。</translation>
    </message>
    <message>
        <source>It points away from the surface that was hit.</source>
        <translation>從被撞的表面指向外側。</translation>
    </message>
    <message>
        <source>A box is where two slabs cross. The ray hits if it has entered both before it leaves either.</source>
        <translation>包圍盒是兩塊平板的交集。射線在離開任何一塊之前已進入兩塊，就算命中。</translation>
    </message>
    <message>
        <source>A hair smaller, so that a ray that only grazes it misses.</source>
        <translation>稍微縮小一點，這樣擦邊而過的射線不算命中。</translation>
    </message>
    <message>
        <source>A ray that starts inside enters through no side.</source>
        <translation>起點在內部的射線不經過任何一條邊進入。</translation>
    </message>
    <message>
        <source>A ray that runs along the slab is always in it, or never.</source>
        <translation>射線與平板平行時，不是始終在裡面，就是始終在外面。</translation>
    </message>
    <message>
        <source>The ray is at start + move * t. It is on the circle where a*t*t + 2*b*t + c = 0.</source>
        <translation>射線上的點是 start + move * t。它落在圓上時滿足 a*t*t + 2*b*t + c = 0。</translation>
    </message>
    <message>
        <source>This is b*b - a*c, in a form that keeps its precision far from the circle.</source>
        <translation>這就是判別式 b*b - a*c，這樣寫在離圓很遠時也不失精度。</translation>
    </message>
    <message>
        <source>It moves away, or passes by.</source>
        <translation>正在遠離，或從旁邊經過。</translation>
    </message>
    <message>
        <source>Sweeping b past a is the same as sending a point through their Minkowski difference.</source>
        <translation>讓 b 掃過 a，等同於讓一個點穿過兩者的閔考斯基差。</translation>
    </message>
    <message>
        <source>Conservative advancement: they cannot hit before this gap has closed, so skip ahead to then.</source>
        <translation>保守推進：間隙閉合之前不可能碰撞，所以直接跳到那一刻。</translation>
    </message>
    <message>
        <source>“%1” is large, so this is only a part of its mask, chosen to give the same verdict.</source>
        <translation>「%1」太大，這裡只擷取了遮罩的一部分，偵測結果不變。</translation>
    </message>
    <message>
        <source>The circle is “%1”, and the rectangle is “%2”.</source>
        <translation>圓是「%1」，矩形是「%2」。</translation>
    </message>
    <message>
        <source>The point is the center of “%1”, and the polygon is “%2”.</source>
        <translation>點是「%1」的中心，多邊形是「%2」。</translation>
    </message>
    <message>
        <source>a is “%1”, which stands still, and b is “%2”, which moves.</source>
        <translation>a 是靜止的「%1」，b 是移動的「%2」。</translation>
    </message>
    <message>
        <source>a is “%1”, and b is “%2”.</source>
        <translation>a 是「%1」，b 是「%2」。</translation>
    </message>
    <message>
        <source>The ray is tested against “%1”.</source>
        <translation>偵測射線是否命中「%1」。</translation>
    </message>
    <message>
        <source>The depth and the normal, as a test such as SAT finds them.</source>
        <translation>穿透深度和法線，可由 SAT 等偵測求得。</translation>
    </message>
    <message>
        <source>The way out, or minimum translation vector. Add it to b&apos;s position.</source>
        <translation>最小平移向量（MTV）。把它加到 b 的位置上即可。</translation>
    </message>
    <message>
        <source>Mirror the part of the velocity that points into the surface. Turning one that leaves would stick.</source>
        <translation>把速度中指向表面的分量反向。已經在遠離時不能再反向，否則會卡住。</translation>
    </message>
    <message>
        <source>Drop the part of the velocity that points into the surface, and keep the part along it.</source>
        <translation>去掉速度中指向表面的分量，保留沿表面的分量。</translation>
    </message>
    <message>
        <source>1 / mass, or 0 for what cannot be moved.</source>
        <translation>質量的倒數；推不動的物體為 0。</translation>
    </message>
    <message>
        <source>1 bounces back at full speed, and 0 not at all.</source>
        <translation>1 表示以原速彈開，0 表示完全不彈。</translation>
    </message>
    <message>
        <source>If both can move, each goes half of the way out.</source>
        <translation>兩者都能動時，各退一半。</translation>
    </message>
    <message>
        <source>If they are closing, they get equal and opposite impulses along the normal, so momentum is kept.</source>
        <translation>兩者正在靠近時，沿法線受到大小相等、方向相反的衝量，因此動量守恆。</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>The sprites as objects, and their colliders in the tileset.</source>
        <translation>精靈匯出為物件，碰撞體寫入圖塊集。</translation>
    </message>
    <message>
        <source>For any engine: each frame&apos;s colliders, measured from the pivot.</source>
        <translation>適用於任何引擎：每個影格的碰撞體，座標相對於軸心。</translation>
    </message>
    <message>
        <source>Graze scene</source>
        <translation>Graze 場景</translation>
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
        <source>Tiled tileset in JSON</source>
        <translation>JSON 格式的 Tiled 圖塊集</translation>
    </message>
    <message>
        <source>Aseprite sheet or atlas in JSON</source>
        <translation>JSON 格式的 Aseprite 精靈表或圖集</translation>
    </message>
    <message>
        <source>Atlas in XML</source>
        <translation>XML 圖集</translation>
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
        <source>Cocos sprite sheet</source>
        <translation>Cocos 精靈表</translation>
    </message>
    <message>
        <source>libGDX or Spine atlas</source>
        <translation>libGDX 或 Spine 圖集</translation>
    </message>
    <message>
        <source>The assets as tiles, with their colliders. Tiles of one tileset keep their IDs and all else.</source>
        <translation>把素材匯出為圖塊，附帶碰撞體。來自同一圖塊集的圖塊保留 ID 及其他所有內容。</translation>
    </message>
    <message>
        <source>Aseprite file</source>
        <translation>Aseprite 檔案</translation>
    </message>
    <message>
        <source>Image, still or animated</source>
        <translation>圖片或動態圖片</translation>
    </message>
    <message>
        <source>Folder of numbered frames</source>
        <translation>連續影格資料夾</translation>
    </message>
    <message>
        <source>A scene for each asset, with its bodies, boxes and animations. Save it inside your Godot project.</source>
        <translation>每個素材一個場景，帶有物體、判定框和動畫。請儲存到你的 Godot 專案中。</translation>
    </message>
    <message>
        <source>Godot 4 tile set</source>
        <translation>Godot 4 圖塊集</translation>
    </message>
    <message>
        <source>The tiles, or the frames of a sheet, with their colliders. Save it inside your Godot project.</source>
        <translation>各圖塊或精靈表的各影格，以及它們的碰撞體。請儲存到你的 Godot 專案中。</translation>
    </message>
    <message>
        <source>LDtk project or level</source>
        <translation>LDtk 專案或關卡</translation>
    </message>
    <message>
        <source>Phaser bodies</source>
        <translation>Phaser 剛體</translation>
    </message>
    <message>
        <source>A Matter body for each frame. Phaser loads them as it loads PhysicsEditor&apos;s.</source>
        <translation>每個影格一個 Matter 剛體。Phaser 像載入 PhysicsEditor 的檔案那樣載入它們。</translation>
    </message>
    <message>
        <source>Lua module for LÖVE</source>
        <translation>用於 LÖVE 的 Lua 模組</translation>
    </message>
    <message>
        <source>The colliders, and functions that place them, test them and attach them to love.physics bodies.</source>
        <translation>碰撞體，以及放置它們、偵測它們、把它們裝到 love.physics 剛體上的函式。</translation>
    </message>
    <message>
        <source>Python module for pygame and pymunk</source>
        <translation>用於 pygame 和 pymunk 的 Python 模組</translation>
    </message>
    <message>
        <source>The colliders, and functions that place them, test them and attach them to pymunk bodies.</source>
        <translation>碰撞體，以及放置它們、偵測它們、把它們裝到 pymunk 剛體上的函式。</translation>
    </message>
    <message>
        <source>Your own template</source>
        <translation>自訂範本</translation>
    </message>
    <message>
        <source>For any engine: fills in a Mustache file with the assets, colliders and sprites.</source>
        <translation>適用於任何引擎：用素材、碰撞體和精靈填入一個 Mustache 檔案。</translation>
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
        <translation>兩個精靈</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 到 %2 之間</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>不小於 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>不大於 %1</translation>
    </message>
    <message>
        <source>Play until a hit of %1</source>
        <translation>播放到%1發生碰撞</translation>
    </message>
    <message>
        <source>Play until a false hit of %1</source>
        <translation>播放到%1出現誤判</translation>
    </message>
    <message>
        <source>Play until a hit of %1 ends</source>
        <translation>播放到%1的碰撞結束</translation>
    </message>
    <message>
        <source>Play until a hit of %1 sticks</source>
        <translation>播放到%1卡住</translation>
    </message>
    <message numerus="yes">
        <source>Play %n tick(s) without a hit of %1</source>
        <translation>
            <numerusform>播放 %n 個邏輯影格，%1不發生碰撞</numerusform>
        </translation>
    </message>
    <message>
        <source>Play until the run ends</source>
        <translation>播放到結束</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1，共 %2 次</translation>
    </message>
    <message>
        <source>%1, by tick %2</source>
        <translation>%1，限 %2 個邏輯影格之內</translation>
    </message>
    <message>
        <source>Get the error of %1 down to %2 px</source>
        <translation>把%1的誤差降到 %2 像素以內</translation>
    </message>
    <message numerus="yes">
        <source>%1, with at most %n vertices</source>
        <translation>
            <numerusform>%1，頂點不超過 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Step “%1” to its end</source>
        <translation>單步走完「%1」</translation>
    </message>
    <message>
        <source>Step “%1” to a hit</source>
        <translation>單步走完「%1」，結果為碰撞</translation>
    </message>
    <message>
        <source>Step “%1” to its end, without a hit</source>
        <translation>單步走完「%1」，結果為不碰撞</translation>
    </message>
    <message>
        <source>%1, under “%2”</source>
        <translation>在「%2」方法下，%1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Move %1 apart</source>
        <translation>讓%1分離</translation>
    </message>
    <message>
        <source>Make %1 just touch</source>
        <translation>讓%1剛好接觸</translation>
    </message>
    <message>
        <source>Make %1 overlap</source>
        <translation>讓%1重疊</translation>
    </message>
    <message>
        <source>Find a false hit of %1 under “%2”</source>
        <translation>在「%2」方法下，找出%1的一處誤判</translation>
    </message>
    <message>
        <source>Find a miss of %1 under “%2”</source>
        <translation>在「%2」方法下，找出%1的一處漏判</translation>
    </message>
    <message>
        <source>%1 of %2: make it %3</source>
        <translation>調整%2的%1，目標：%3</translation>
    </message>
    <message>
        <source>Choose “%1” (key %2)</source>
        <translation>選擇「%1」（按 %2）</translation>
    </message>
    <message>
        <source>Do %1 hit under “%2”?</source>
        <translation>在「%2」方法下，%1會判為碰撞嗎？</translation>
    </message>
    <message>
        <source>%1 of %2: what is it?</source>
        <translation>%2的%1是多少？</translation>
    </message>
    <message>
        <source>Type the number</source>
        <translation>請輸入數字</translation>
    </message>
    <message>
        <source>Choose the right answer</source>
        <translation>請選出正確答案</translation>
    </message>
    <message>
        <source>Aim so that %1 is hit first</source>
        <translation>調整方向，最先命中%1</translation>
    </message>
    <message>
        <source>Aim past %1</source>
        <translation>調整方向，避開%1</translation>
    </message>
    <message>
        <source>Mend the level&apos;s faults</source>
        <translation>修好關卡的問題</translation>
    </message>
    <message>
        <source>Get the level&apos;s faults down to %1</source>
        <translation>把關卡的問題減少到 %1 個</translation>
    </message>
    <message numerus="yes">
        <source>Now %1 px, with %n vertices</source>
        <translation>
            <numerusform>當前 %1 像素，%n 個頂點</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 px</source>
        <translation>當前 %1 像素</translation>
    </message>
    <message>
        <source>%1 of %2 so far</source>
        <translation>目前 %1/%2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>faults</comment>
        <translation>還剩 %1 個</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>目前 %1</translation>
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
        <translation>間隙</translation>
    </message>
    <message>
        <source>Center distance</source>
        <comment>a length</comment>
        <translation>中心距</translation>
    </message>
    <message>
        <source>Overlap area</source>
        <translation>重疊面積</translation>
    </message>
    <message>
        <source>Normal&apos;s angle</source>
        <translation>法線角度</translation>
    </message>
    <message>
        <source>Fraction at the hit</source>
        <translation>命中時的行程比例</translation>
    </message>
    <message>
        <source>Number of pairs</source>
        <translation>重疊對數</translation>
    </message>
    <message>
        <source>Number of tests</source>
        <translation>比較次數</translation>
    </message>
    <message>
        <source>Number of steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>單元大小</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>回應後的速率</translation>
    </message>
    <message>
        <source>Step “%1” to a hit</source>
        <comment>of a ray or a cast</comment>
        <translation>單步走完「%1」，結果為命中</translation>
    </message>
    <message>
        <source>Step “%1” to its end, without a hit</source>
        <comment>of a ray or a cast</comment>
        <translation>單步走完「%1」，結果為未命中</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>It always says hit. Look for a condition that is always true, such as || where &amp;&amp; belongs.</source>
        <translation>它總是回答「碰撞」。找找恆為真的條件，例如該用 &amp;&amp; 的地方寫成了 ||。</translation>
    </message>
    <message>
        <source>It never says hit. Fill in the function, or look for a condition that is never true.</source>
        <translation>它從不回答「碰撞」。請把函式寫完，或者找找恆為假的條件。</translation>
    </message>
    <message>
        <source>Its answers are the wrong way around. Return true for a hit, not for a gap.</source>
        <translation>答案正好相反。應在碰撞時回傳 true，而不是在分離時。</translation>
    </message>
    <message>
        <source>It compares only x, so shapes above one another hit. Take y into account too.</source>
        <translation>只比較了 x，所以上下錯開的圖形也算碰撞。還要考慮 y。</translation>
    </message>
    <message>
        <source>It compares only y, so shapes side by side hit. Take x into account too.</source>
        <translation>只比較了 y，所以左右錯開的圖形也算碰撞。還要考慮 x。</translation>
    </message>
    <message>
        <source>It says hit when the shapes overlap on any one axis. They must overlap on all: one gap is enough to part them.</source>
        <translation>只要在某一條軸上重疊，它就判為碰撞。必須每條軸上都重疊才算：有一條軸上有間隙，兩者就是分離的。</translation>
    </message>
    <message>
        <source>It only asks whether a corner lies inside the other shape. Shapes can overlap without that, as in a cross. Look for a gap between them instead.</source>
        <translation>只檢查了角是否落在另一個圖形裡。但沒有角落在裡面也可能重疊，例如十字交叉。應改為尋找兩者之間的間隙。</translation>
    </message>
    <message>
        <source>It looks for outlines that cross, and misses a shape that lies wholly inside the other. That is a hit too, whichever is inside.</source>
        <translation>只檢查了輪廓是否相交，漏掉了一個圖形完全在另一個裡面的情況。不論誰包含誰，都算碰撞。</translation>
    </message>
    <message>
        <source>It says hit only when one shape lies wholly inside the other. Any overlap is a hit.</source>
        <translation>只有一個圖形完全在另一個裡面時，它才判為碰撞。只要有重疊就算碰撞。</translation>
    </message>
    <message>
        <source>It only asks whether a center lies inside the other shape. Measure from the circle&apos;s center to the rectangle&apos;s nearest point, and compare that with the radius.</source>
        <translation>只檢查了中心是否落在另一個圖形裡。應求圓心到矩形上最近點的距離，再與半徑比較。</translation>
    </message>
    <message>
        <source>It tests the rectangle&apos;s sides, and misses a circle that reaches in at a corner. Clamp the center to the rectangle, and measure from that point.</source>
        <translation>只檢查了矩形的四條邊，漏掉了圓從角上碰進來的情況。應把圓心限制（clamp）到矩形內，再從這個點量距離。</translation>
    </message>
    <message>
        <source>It takes the width and height for the right and bottom edges. Those are at x + width and y + height.</source>
        <translation>把寬、高當成了右邊和下邊的座標。它們應是 x + width 和 y + height。</translation>
    </message>
    <message>
        <source>It takes a rectangle&apos;s x, y for its center. That is its top-left corner: the center is half the width and half the height further.</source>
        <translation>把矩形的 x、y 當成了中心。那是左上角，中心還要再加上寬、高的一半。</translation>
    </message>
    <message>
        <source>It takes a circle&apos;s x, y for the corner of its box. That is its center already: add nothing to it.</source>
        <translation>把圓的 x、y 當成了包圍盒的左上角。那已經是圓心，不用再加半徑。</translation>
    </message>
    <message>
        <source>It has a rectangle reach from y to y − height. Here y grows downward, so it reaches to y + height.</source>
        <translation>它認為矩形從 y 延伸到 y − height。這裡 y 軸向下，應延伸到 y + height。</translation>
    </message>
    <message>
        <source>It compares a difference with its sign, so everything on one side counts as near. Take the absolute value, or the square.</source>
        <translation>直接比較了帶正負號的差值，所以某一側再遠也算靠近。應取絕對值或平方。</translation>
    </message>
    <message>
        <source>It looks for a gap on one side only. On each axis either shape may come first, so that takes two comparisons.</source>
        <translation>只在一側找間隙。每條軸上哪個圖形在前都有可能，所以要比較兩次。</translation>
    </message>
    <message>
        <source>It mixes up width and height. The width goes with x, and the height with y.</source>
        <translation>寬和高弄混了。寬對應 x，高對應 y。</translation>
    </message>
    <message>
        <source>It takes a size from the wrong shape, or leaves one out. Each shape counts with its own size.</source>
        <translation>用錯或漏掉了某個圖形的尺寸。每個圖形都要用它自己的尺寸。</translation>
    </message>
    <message>
        <source>It measures from a rectangle&apos;s center with the whole width and height. From there it reaches only half of each.</source>
        <translation>從矩形中心量起時用了整個寬和高。從中心到邊只有寬、高的一半。</translation>
    </message>
    <message>
        <source>It mixes up radius and diameter. The number given is the radius: neither halve it nor double it.</source>
        <translation>半徑和直徑弄混了。給出的數就是半徑，不要除以 2，也不要乘以 2。</translation>
    </message>
    <message>
        <source>It adds the squares of the radii. Add the radii first, and square the sum: (r₁ + r₂)², not r₁² + r₂².</source>
        <translation>把兩個半徑的平方相加了。應先求半徑和再平方：是 (r₁ + r₂)²，不是 r₁² + r₂²。</translation>
    </message>
    <message>
        <source>It compares a squared length with one that is not squared. Square both sides, or neither.</source>
        <translation>拿長度的平方和沒平方的長度比較了。兩邊要麼都平方，要麼都不平方。</translation>
    </message>
    <message>
        <source>It takes |dx| + |dy| for the distance, which is too long on a slant. The distance is √(dx² + dy²).</source>
        <translation>把 |dx| + |dy| 當成了距離，斜著量時會偏大。距離是 √(dx² + dy²)。</translation>
    </message>
    <message>
        <source>It treats a circle as its bounding box, whose corners are empty. Compare the true distance with the radius.</source>
        <translation>把圓當成了它的包圍盒，而包圍盒的四角是空的。應拿真正的距離與半徑比較。</translation>
    </message>
    <message>
        <source>It treats a rectangle as a circle around its center. Use the rectangle&apos;s own edges.</source>
        <translation>把矩形當成了以其中心為圓心的圓。應使用矩形自己的邊。</translation>
    </message>
    <message>
        <source>It tests only bounding boxes, which hold more than the polygon. Where that test says hit, go on to the edges.</source>
        <translation>只檢測了包圍盒，而包圍盒比多邊形大。包圍盒檢測通過之後，還要繼續檢測各條邊。</translation>
    </message>
    <message>
        <source>It tries the axes of only one polygon. The separating axis may come from an edge of either.</source>
        <translation>只試了一個多邊形的軸。分離軸可能來自任何一個多邊形的邊。</translation>
    </message>
    <message>
        <source>Its axes are not at right angles to the edges. The axis for an edge (x, y) is (−y, x).</source>
        <translation>它用的軸與邊不垂直。邊 (x, y) 對應的軸是 (−y, x)。</translation>
    </message>
    <message>
        <source>It leaves out the edge from the last vertex back to the first. After vertex i comes (i + 1) % n.</source>
        <translation>漏掉了從最後一個頂點回到第一個頂點的邊。頂點 i 的下一個是 (i + 1) % n。</translation>
    </message>
    <message>
        <source>It works only if the vertices run one way around. They may run clockwise or counterclockwise, so accept both.</source>
        <translation>只有頂點按某一個方向排列時它才正確。頂點可能順時針排列，也可能逆時針，兩種都要處理。</translation>
    </message>
    <message>
        <source>It starts a shadow&apos;s minimum or maximum at 0, which fails with negative numbers. Start both at the first vertex&apos;s projection.</source>
        <translation>投影的最小值或最大值從 0 開始算，遇到負數就會出錯。兩者都應從第一個頂點的投影開始。</translation>
    </message>
    <message>
        <source>Its test holds only for convex polygons. Count how many edges a ray from the point crosses: an odd number means inside.</source>
        <translation>這種檢測只適用於凸多邊形。應從該點發出一條射線，數它穿過幾條邊：奇數表示在內部。</translation>
    </message>
    <message>
        <source>Where its ray runs through a vertex, it counts both edges there, or neither. Let each edge hold just one of its ends: (y₁ &gt; y) != (y₂ &gt; y).</source>
        <translation>射線正好穿過頂點時，相鄰兩條邊要麼都算了，要麼都沒算。每條邊應只包含一個端點：(y₁ &gt; y) != (y₂ &gt; y)。</translation>
    </message>
    <message>
        <source>It says inside as soon as its ray crosses an edge. Count all crossings: only an odd number means inside.</source>
        <translation>射線一穿過邊，它就判為在內部。應數出所有交點：奇數個才表示在內部。</translation>
    </message>
    <message>
        <source>It turns numbers into whole ones, and loses gaps and overlaps of less than a pixel. Use floating point throughout.</source>
        <translation>把數值取整了，不足一個像素的間隙和重疊就遺失了。應全程使用浮點數。</translation>
    </message>
    <message>
        <source>It goes wrong where a coordinate is negative. Keep the signs, and do not take 0 for the edge of the world.</source>
        <translation>座標為負時就會出錯。要保留正負號，也不要把 0 當作世界的邊界。</translation>
    </message>
    <message>
        <source>It says hit where shapes only touch, and is right otherwise. Equal must not count: use &lt; in place of &lt;=.</source>
        <translation>僅僅接觸時它判為碰撞，其餘都正確。相等不應算碰撞：把 &lt;= 改成 &lt;。</translation>
    </message>
    <message>
        <source>It says no hit where shapes only touch, and is right otherwise. Equal must count: use &lt;= in place of &lt;.</source>
        <translation>僅僅接觸時它判為不碰撞，其餘都正確。相等也應算碰撞：把 &lt; 改成 &lt;=。</translation>
    </message>
    <message>
        <source>It counts some touches as hits and others not, and is right otherwise. Treat equality alike on all sides, or test for a point on an edge first.</source>
        <translation>有的接觸它判為碰撞，有的不判，其餘都正確。各個方向對「相等」的處理要一致，或者先判斷點是否在邊上。</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Horizontal span</source>
        <translation>僅比較 x 軸</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>僅 x 軸</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>包圍盒（AABB）</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>包圍盒</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>圓心距</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>圓心距</translation>
    </message>
    <message>
        <source>Exact shapes</source>
        <translation>精確形狀</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>精確形狀</translation>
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
        <translation>誤差分析最多只能嘗試 %1（2^28）個位置，但「%2」和「%3」需要 %4 個。請縮小它們。</translation>
    </message>
    <message>
        <source>The method &quot;%1&quot; cannot be audited. Choose box, distance or shape.</source>
        <translation>方法「%1」無法進行誤差分析。請選擇 box、distance 或 shape。</translation>
    </message>
    <message>
        <source>Colliders can only be fitted to an image, and this asset has none.</source>
        <translation>碰撞體只能依圖片擬合，而此素材沒有圖片。</translation>
    </message>
    <message>
        <source>The tolerance must be 0 or more pixels, but it is %1.</source>
        <translation>容許誤差必須大於或等於 0 像素，但目前為 %1。</translation>
    </message>
    <message>
        <source>A convex piece needs at least 3 vertices, but the limit is %1.</source>
        <translation>凸塊至少需要 3 個頂點，但上限為 %1。</translation>
    </message>
    <message>
        <source>There is no frame %1. The frames are numbered from 0 to %2.</source>
        <translation>沒有第 %1 個影格。影格的編號為 0 到 %2。</translation>
    </message>
    <message>
        <source>The work was canceled.</source>
        <translation>作業已取消。</translation>
    </message>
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
        <source>The image “%1” needs Qt&apos;s plugin for %2, which is not installed.</source>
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
    <message>
        <source>There are more than %1 contacts, which is the limit for one answer.</source>
        <translation>碰撞超過 %1 處，超出了單次結果的上限。</translation>
    </message>
    <message>
        <source>The bounds of %1 and %2 share %3 pixels. The limit for the pixel method is %4.</source>
        <translation>%1 與 %2 的共同範圍有 %3 個像素，而「像素」方法的上限是 %4。</translation>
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
        <source>The tile layer&apos;s %1 data is damaged or cut short.</source>
        <translation>圖塊層的 %1 資料已損毀或不完整。</translation>
    </message>
    <message>
        <source>The file is not a Tiled map, tileset or template.</source>
        <translation>此檔案不是 Tiled 的地圖、圖塊集或範本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value that Tiled allows here.</source>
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
        <source>&quot;%1&quot; includes itself, directly or through other files.</source>
        <translation>「%1」直接或透過其他檔案引用了自身。</translation>
    </message>
    <message>
        <source>Files include one another more than %1 levels deep.</source>
        <translation>檔案之間的引用超過了 %1 層。</translation>
    </message>
    <message>
        <source>The tileset or template &quot;%1&quot; was not found.</source>
        <translation>找不到圖塊集或範本「%1」。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Tiled file of the type &quot;%2&quot;.</source>
        <translation>「%1」不是「%2」類型的 Tiled 檔案。</translation>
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
        <source>An asset without an image needs a width and a height.</source>
        <translation>沒有圖片的素材需要指定寬度和高度。</translation>
    </message>
    <message>
        <source>A frame of an image is %1 px a side, over the limit of %2.</source>
        <translation>圖片的影格邊長為 %1 像素，超過 %2 的上限。</translation>
    </message>
    <message>
        <source>The list needs one entry for each frame: it has %1, not %2.</source>
        <translation>此清單應為每個影格各列一項：現有 %1 項，應為 %2 項。</translation>
    </message>
    <message>
        <source>The polygon has no area. It needs three points that are not in a line.</source>
        <translation>多邊形沒有面積，至少需要三個不共線的點。</translation>
    </message>
    <message>
        <source>The polygon crosses itself at (%1, %2).</source>
        <translation>多邊形在 (%1, %2) 處自我相交。</translation>
    </message>
    <message>
        <source>The image “%1” is needed, but was not loaded.</source>
        <translation>需要圖片「%1」，但它尚未載入。</translation>
    </message>
    <message>
        <source>The value must be above 0, but it is %1.</source>
        <translation>此值必須大於 0，實際為 %1。</translation>
    </message>
    <message>
        <source>The value is %1, over the limit of %2.</source>
        <translation>此值為 %1，超過 %2 的上限。</translation>
    </message>
    <message>
        <source>The value must be a finite number.</source>
        <translation>此值必須是有限的數。</translation>
    </message>
    <message>
        <source>There is no frame %1. The asset has frames 0 to %2.</source>
        <translation>沒有第 %1 個影格，此素材的影格編號為 0 到 %2。</translation>
    </message>
    <message>
        <source>The first frame, %1, comes after the last, %2.</source>
        <translation>起始影格 %1 在結束影格 %2 之後。</translation>
    </message>
    <message>
        <source>The key “%1” is required.</source>
        <translation>缺少必要的鍵「%1」。</translation>
    </message>
    <message>
        <source>The value must be from %2 to %3, but it is %1.</source>
        <translation>此值必須介於 %2 到 %3 之間，實際為 %1。</translation>
    </message>
    <message>
        <source>A polygon can have at most %1 points.</source>
        <translation>一個多邊形最多只能有 %1 個點。</translation>
    </message>
    <message>
        <source>A scene can have at most %1 sprites.</source>
        <translation>一個場景最多只能有 %1 個精靈。</translation>
    </message>
    <message>
        <source>The scene has no asset named “%1”.</source>
        <translation>場景中沒有名為「%1」的素材。</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>名稱不能是空的。</translation>
    </message>
    <message>
        <source>The name “%1” is used twice. Names must be unique.</source>
        <translation>名稱「%1」用了兩次，名稱不能重複。</translation>
    </message>
    <message>
        <source>An asset can have at most %1 frames.</source>
        <translation>一個素材最多只能有 %1 個影格。</translation>
    </message>
    <message>
        <source>At this scale the sprite reaches %1 px, over the limit of %2.</source>
        <translation>依此比例縮放後精靈達到 %1 像素，超過 %2 的上限。</translation>
    </message>
    <message>
        <source>This is not a Graze scene: it lacks &quot;format&quot;: &quot;graze-scene&quot;.</source>
        <translation>這不是 Graze 場景：缺少 &quot;format&quot;: &quot;graze-scene&quot;。</translation>
    </message>
    <message>
        <source>The data is nested more than %1 levels deep.</source>
        <translation>資料的巢狀結構超過 %1 層。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice. Keep the one that you mean.</source>
        <translation>鍵「%1」出現了兩次，請只保留需要的那個。</translation>
    </message>
    <message>
        <source>%1 is not a straight quotation mark. Replace it with &quot;.</source>
        <translation>%1 不是半形雙引號，請改為 &quot;。</translation>
    </message>
    <message>
        <source>Expected a finite number, such as 12.5, but found: %1</source>
        <translation>此處應為有限的數，如 12.5，實際為：%1</translation>
    </message>
    <message>
        <source>Expected a whole number but found: %1</source>
        <translation>此處應為整數，實際為：%1</translation>
    </message>
    <message>
        <source>Expected true or false but found: %1</source>
        <translation>此處應為 true 或 false，實際為：%1</translation>
    </message>
    <message>
        <source>Frames reach outside the image “%1”. That part counts as transparent.</source>
        <translation>有的影格超出圖片「%1」的範圍，超出的部分視為透明。</translation>
    </message>
    <message>
        <source>Expected text in double quotes but found: %1</source>
        <translation>此處應為雙引號括住的文字，實際為：%1</translation>
    </message>
    <message>
        <source>Expected two numbers, such as [3, 4], but found: %1</source>
        <translation>此處應為兩個數，如 [3, 4]，實際為：%1</translation>
    </message>
    <message>
        <source>Expected a color, such as &quot;#ff8800&quot;, but found: %1</source>
        <translation>此處應為顏色，如 &quot;#ff8800&quot;，實際為：%1</translation>
    </message>
    <message>
        <source>Expected one of %2 but found: %1</source>
        <translation>此處應為 %2 之一，實際為：%1</translation>
    </message>
    <message>
        <source>Expected a list in [ ] but found: %1</source>
        <translation>此處應為以 [ ] 括住的清單，實際為：%1</translation>
    </message>
    <message>
        <source>Expected an object in { } but found: %1</source>
        <translation>此處應為以 { } 括住的物件，實際為：%1</translation>
    </message>
    <message>
        <source>The key “%1” is unknown here. It has no effect, and is kept when saving.</source>
        <translation>無法辨識此處的鍵「%1」。它不起作用，儲存時會保留。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown in %2 places, starting here. It has no effect, and is kept when saving.</source>
        <translation>無法辨識鍵「%1」，從這裡起共有 %2 處。它不起作用，儲存時會保留。</translation>
    </message>
    <message>
        <source>The image “%1” does not exist.</source>
        <translation>圖片「%1」不存在。</translation>
    </message>
    <message>
        <source>The image “%1” must have all its pixels, and from 1 to %2 of them a side.</source>
        <translation>圖片「%1」的像素必須完整，且每邊為 1 到 %2 像素。</translation>
    </message>
    <message>
        <source>The text ends too early. The file may be cut short, or lack a closing bracket.</source>
        <translation>文字提前結束。檔案可能不完整，或缺少右括號。</translation>
    </message>
    <message>
        <source>Expected a value, such as a number or text in double quotes, but found: %1</source>
        <translation>此處應為一個值，如數字或雙引號括住的文字，實際為：%1</translation>
    </message>
    <message>
        <source>Expected a key in double quotes but found: %1</source>
        <translation>此處應為雙引號括住的鍵，實際為：%1</translation>
    </message>
    <message>
        <source>More text follows the last closing bracket: %1</source>
        <translation>最後一個右括號之後還有內容：%1</translation>
    </message>
    <message>
        <source>This text lacks its closing quotation mark: %1</source>
        <translation>這段文字缺少結尾的引號：%1</translation>
    </message>
    <message>
        <source>“%1” is not a plain ASCII character. Replace it with “%2”.</source>
        <translation>「%1」不是半形（英文）字元，請改為「%2」。</translation>
    </message>
    <message>
        <source>A number seems to have a comma in it. Write it like 1234.5, with a decimal point.</source>
        <translation>某個數字中似乎帶有逗號。請使用小數點，寫成 1234.5 的形式。</translation>
    </message>
    <message>
        <source>Expected a colon after the key but found: %1</source>
        <translation>鍵的後面應為冒號，實際為：%1</translation>
    </message>
    <message>
        <source>Expected a comma or “%2” but found: %1</source>
        <translation>此處應為逗號或「%2」，實際為：%1</translation>
    </message>
    <message>
        <source>This comment is never closed with */.</source>
        <translation>這段註解沒有以 */ 結束。</translation>
    </message>
    <message>
        <source>The JSON has more than %1 values.</source>
        <translation>JSON 中的值超過 %1 個。</translation>
    </message>
    <message>
        <source>The scene has format version %1, but this Graze reads up to version %2. Update Graze to open it.</source>
        <translation>此場景的格式版本為 %1，而目前的 Graze 最高只能讀取版本 %2。請更新 Graze 後再開啟。</translation>
    </message>
    <message>
        <source>There is no format version %1. The first is 1.</source>
        <translation>沒有格式版本 %1，版本從 1 開始。</translation>
    </message>
    <message>
        <source>The scene has no sprite named “%1”.</source>
        <translation>場景中沒有名為「%1」的精靈。</translation>
    </message>
    <message>
        <source>Expected two layer names, such as [&quot;hurt&quot;, &quot;hurt&quot;].</source>
        <translation>此處應為兩個碰撞層的名稱，如 [&quot;hurt&quot;, &quot;hurt&quot;]。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>檔案不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>這是資料夾，不是檔案。</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>無法讀取檔案，請檢查其權限。</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 MiB.</source>
        <translation>檔案超過 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>The file is not text, so it is not a scene, a map or an atlas.</source>
        <translation>此檔案不是文字檔，因此不是場景、地圖或圖集。</translation>
    </message>
    <message>
        <source>The text is not UTF-8. It may be in an older encoding such as GBK, Big5 or Windows-1252. Save it again as UTF-8.</source>
        <translation>文字不是 UTF-8 編碼，可能是 Big5（ANSI）、GBK 或 Windows-1252 等舊編碼。請以 UTF-8 重新儲存。</translation>
    </message>
    <message>
        <source>The XML is broken near: %1</source>
        <translation>XML 在此處附近有誤：%1</translation>
    </message>
    <message>
        <source>An XML element is not closed, or its end tag has another name. The file may be cut short.</source>
        <translation>有 XML 元素未關閉，或其結束標籤的名稱不符。檔案可能不完整。</translation>
    </message>
    <message>
        <source>The XML has more than %1 elements and attributes.</source>
        <translation>XML 中的元素和屬性超過 %1 個。</translation>
    </message>
    <message>
        <source>The sheet has no frames.</source>
        <translation>此精靈表沒有任何影格。</translation>
    </message>
    <message>
        <source>The image “%1” does not exist. “%2” is used instead.</source>
        <translation>圖片「%1」不存在，已改用「%2」。</translation>
    </message>
    <message>
        <source>The sheet&apos;s tags and slices, times its frames, are over the limit of %1.</source>
        <translation>精靈表的標籤與切片數乘以影格數，超過 %1 的上限。</translation>
    </message>
    <message>
        <source>The sheet was exported at scale %1. Sizes are those of its image.</source>
        <translation>此精靈表以 %1 倍匯出，尺寸以其圖片為準。</translation>
    </message>
    <message>
        <source>The atlas&apos;s other page “%1” does not exist, so its pictures are left out.</source>
        <translation>圖集的另一頁「%1」不存在，其中的圖片未匯入。</translation>
    </message>
    <message>
        <source>An atlas can have at most %1 files.</source>
        <translation>一個圖集最多只能有 %1 個檔案。</translation>
    </message>
    <message>
        <source>More than %1 pairs of sprites could meet in one tick. Slow them down or spread them out.</source>
        <translation>一個邏輯影格內可能相遇的精靈超過了 %1 對。請降低速度，或把它們分散開。</translation>
    </message>
    <message>
        <source>Not saved: the scene was read from “%1”, and writing over it would lose data. Choose another name.</source>
        <translation>未儲存：場景是從「%1」讀取的，覆寫它會遺失資料。請換一個檔名。</translation>
    </message>
    <message>
        <source>There is not enough memory to finish.</source>
        <translation>記憶體不足，無法完成。</translation>
    </message>
    <message>
        <source>The work failed: %1</source>
        <translation>操作失敗：%1</translation>
    </message>
    <message>
        <source>Graze reads the format “%1”, but does not write it.</source>
        <translation>Graze 能讀取「%1」格式，但不能寫出。</translation>
    </message>
    <message>
        <source>%1 sprites lose their motion, which this format cannot hold.</source>
        <translation>此格式無法儲存運動，有 %1 個精靈的運動未匯出。</translation>
    </message>
    <message>
        <source>Graze does not open %1 files. Export the picture as PNG, or an animation as numbered PNG files, and open that.</source>
        <translation>Graze 無法開啟 %1 檔案。請匯出為 PNG（動畫則匯出為 PNG 序列圖）後再開啟。</translation>
    </message>
    <message>
        <source>Graze does not open %1 files, which have no pixels. Export the drawing as PNG at the size that your game uses, and open that.</source>
        <translation>Graze 無法開啟 %1 檔案，因為向量圖沒有像素。請依遊戲中使用的大小匯出為 PNG 後再開啟。</translation>
    </message>
    <message>
        <source>Graze does not open %1 textures. Export the image or the atlas again as PNG, and use that.</source>
        <translation>Graze 無法開啟 %1 紋理。請把圖片或圖集重新匯出為 PNG 後再使用。</translation>
    </message>
    <message>
        <source>Graze does not open %1 projects. Export the sprite sheet with a data file (JSON, XML, .atlas or .plist), and open that data file.</source>
        <translation>Graze 無法開啟 %1 專案。請匯出精靈表及其資料檔（JSON、XML、.atlas 或 .plist），再開啟該資料檔。</translation>
    </message>
    <message>
        <source>Graze does not open Spine projects or skeletons. Open the .atlas that is exported with them, or export an animation as numbered PNG files.</source>
        <translation>Graze 無法開啟 Spine 專案或骨架資料。請開啟一併匯出的 .atlas，或把動畫匯出為 PNG 序列圖。</translation>
    </message>
    <message>
        <source>Graze writes Godot scenes, but does not open Godot&apos;s files. Open the image or the sprite sheet that this one uses, and export the colliders as .tscn.</source>
        <translation>Graze 可以匯出 Godot 場景，但無法開啟 Godot 的檔案。請開啟它所用的圖片或精靈表，再把碰撞體匯出為 .tscn。</translation>
    </message>
    <message>
        <source>Graze does not open Unity&apos;s .meta files. Open the image beside this one, which has the same name without .meta.</source>
        <translation>Graze 無法開啟 Unity 的 .meta 檔案。請開啟它旁邊去掉 .meta 後同名的圖片。</translation>
    </message>
    <message>
        <source>Graze does not open %1 files. Open the image or the sprite sheet that this one uses, and export the colliders as JSON.</source>
        <translation>Graze 無法開啟 %1 檔案。請開啟它所用的圖片或精靈表，再把碰撞體匯出為 JSON。</translation>
    </message>
    <message>
        <source>Graze does not open Tiled&apos;s projects or worlds. Open one of their maps or tilesets.</source>
        <translation>Graze 無法開啟 Tiled 的專案或世界檔案。請開啟其中的地圖或圖塊集。</translation>
    </message>
    <message>
        <source>Graze does not open %1 archives. Unpack this one, and open a file from it.</source>
        <translation>Graze 無法開啟 %1 壓縮檔。請先解壓縮，再開啟其中的檔案。</translation>
    </message>
    <message>
        <source>Graze opens property lists only as XML, and this one is binary. Export it again as XML, or convert it: “plutil -convert xml1 FILE” on macOS, “plistutil -i FILE -o NEW.plist” elsewhere.</source>
        <translation>Graze 只能開啟 XML 格式的 plist，而這個是二進位的。請重新匯出為 XML，或自行轉換：macOS 上用「plutil -convert xml1 FILE」，其他系統用「plistutil -i FILE -o NEW.plist」。</translation>
    </message>
    <message>
        <source>This .ase file holds Adobe color swatches, not Aseprite art. Open the picture itself.</source>
        <translation>這個 .ase 檔案是 Adobe 色票，不是 Aseprite 圖像。請開啟圖片本身。</translation>
    </message>
    <message>
        <source>%1 assets were exported without a picture, because their images could not be read.</source>
        <translation>有 %1 個素材的圖片無法讀取，匯出時不含圖片。</translation>
    </message>
    <message>
        <source>%1 further warnings are not listed.</source>
        <translation>另有 %1 則警告未列出。</translation>
    </message>
    <message>
        <source>The name of an image must come before the first region.</source>
        <translation>第一個區域之前必須先寫圖片名稱。</translation>
    </message>
    <message>
        <source>A region can be turned only by a multiple of 90°, but this one is turned by %1°.</source>
        <translation>區域只能旋轉 90° 的整數倍，而這個區域旋轉了 %1°。</translation>
    </message>
    <message>
        <source>An atlas can have at most %1 pages.</source>
        <translation>圖集最多只能有 %1 頁。</translation>
    </message>
    <message>
        <source>A page or a region can have at most %1 keys.</source>
        <translation>一頁或一個區域最多只能有 %1 個鍵。</translation>
    </message>
    <message>
        <source>%1 animations were skipped because their pictures are missing or lie on several pages.</source>
        <translation>有 %1 個動畫的子圖遺失或分布在多頁上，已略過。</translation>
    </message>
    <message>
        <source>%1 animations lie on several pages, and became an asset for each page. The first is “%2”.</source>
        <translation>有 %1 個動畫分布在多頁上，已按頁拆成多個素材。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 pivots were replaced by the first of their asset, which can have only one.</source>
        <translation>一個素材只能有一個軸心，有 %1 個軸心已改用所屬素材的第一個。</translation>
    </message>
    <message>
        <source>%1 frames were padded to the size of the largest in their animation.</source>
        <translation>有 %1 個影格已補齊到所屬動畫中最大影格的大小。</translation>
    </message>
    <message>
        <source>%1 tags and slices were skipped because the sheet holds several sprites and does not say whose they are.</source>
        <translation>精靈表包含多個精靈，又沒有說明歸屬，因此略過了 %1 個標籤或切片。</translation>
    </message>
    <message>
        <source>%1 slices were skipped because they are on none of the frames.</source>
        <translation>有 %1 個切片不在任何影格上，已略過。</translation>
    </message>
    <message>
        <source>%1 tags were skipped because their numbers make no sense. The first is “%2”.</source>
        <translation>有 %1 個標籤的數值無效，已略過。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 slice keys were skipped because their frames or bounds make no sense. The first is in the slice “%2”.</source>
        <translation>有 %1 個切片關鍵影格的編號或範圍無效，已略過。第一個在切片「%2」中。</translation>
    </message>
    <message>
        <source>%1 tags have an unknown direction and were read as forward.</source>
        <translation>有 %1 個標籤的播放方向無法辨識，已視為正向。</translation>
    </message>
    <message>
        <source>The image “%1” is %2 px, but the atlas was made for %3 px, so its pictures may be cut wrongly.</source>
        <translation>圖片「%1」的大小是 %2 px，而圖集是依 %3 px 製作的，子圖可能切錯位置。</translation>
    </message>
    <message>
        <source>%1 images have premultiplied alpha, so their soft edges look darker here. Collisions are the same.</source>
        <translation>有 %1 張圖片使用了預乘 Alpha，半透明邊緣在這裡會偏暗，不影響碰撞。</translation>
    </message>
    <message>
        <source>This property list is not a Cocos sprite sheet, since it has no “frames”. Open the .plist that was exported with the sheet&apos;s image.</source>
        <translation>這個 plist 沒有「frames」，不是 Cocos 精靈表。請開啟與精靈表圖片一併匯出的 .plist。</translation>
    </message>
    <message>
        <source>Graze reads the formats 0 to 3 of Cocos sprite sheets, but this one has the format %1.</source>
        <translation>Graze 支援格式 0 到 3 的 Cocos 精靈表，而這個檔案的格式是 %1。</translation>
    </message>
    <message>
        <source>The key “%1” has no value.</source>
        <translation>鍵「%1」沒有值。</translation>
    </message>
    <message>
        <source>%1 positions and sizes were rounded to whole pixels.</source>
        <translation>有 %1 處位置或大小已四捨五入到整數像素。</translation>
    </message>
    <message>
        <source>Expected %1 numbers with commas between them, but found: %2</source>
        <translation>此處應為 %1 個數（以逗號分隔），實際是：%2</translation>
    </message>
    <message>
        <source>An atlas can have at most %1 pictures.</source>
        <translation>圖集最多只能有 %1 張子圖。</translation>
    </message>
    <message>
        <source>%1 pictures are packed as polygons and were read as rectangles, so they may show parts of their neighbors.</source>
        <translation>有 %1 張子圖以多邊形打包，這裡以矩形讀取，可能帶到相鄰子圖的一部分。</translation>
    </message>
    <message>
        <source>%1 tags were skipped because the sheet lacks their frames.</source>
        <translation>有 %1 個標籤的影格不在精靈表中，已略過。</translation>
    </message>
    <message>
        <source>%1 tags and slices were skipped because the sheet holds only some frames of its source and does not say which. Export all frames, or export with Tags checked and the default Item Filename.</source>
        <translation>精靈表只含來源檔的部分影格，又沒有說明是哪些，因此略過了 %1 個標籤或切片。請匯出全部影格，或在匯出時勾選 Tags 並使用預設的 Item Filename。</translation>
    </message>
    <message>
        <source>%1 elements were skipped because they are not a SubTexture.</source>
        <translation>有 %1 個元素不是 SubTexture，已略過。</translation>
    </message>
    <message>
        <source>Tags or slices reach past the sheet&apos;s last frame. They are right if only empty frames at the end were left out. If the sheet holds selected frames, export all of them instead.</source>
        <translation>有標籤或切片超出了精靈表的最後一個影格。如果只是省略了結尾的空白影格，結果是正確的；如果匯出的是選取的部分影格，請改為匯出全部影格。</translation>
    </message>
    <message>
        <source>Expected up to 16 hexadecimal digits but found: %1</source>
        <translation>應為最多 16 位十六進位數字，實際為：%1</translation>
    </message>
    <message>
        <source>Expected four whole numbers: x, y, width and height.</source>
        <translation>應為四個整數：x、y、寬度和高度。</translation>
    </message>
    <message>
        <source>Not saved: another program has just changed the file, and its version stays. Try again to merge with it.</source>
        <translation>未儲存：另一個程式剛剛修改了此檔案，它的版本保持不變。再試一次即可與之合併。</translation>
    </message>
    <message>
        <source>%1 ellipses or other curves are tested as polygons, within 0.25 px.</source>
        <translation>有 %1 個橢圓或其他曲線以多邊形偵測，誤差不超過 0.25 像素。</translation>
    </message>
    <message>
        <source>%1 animated tiles show only their first frame, because their frames differ in image or in size.</source>
        <translation>有 %1 個動畫圖塊只顯示第一個影格，因為各影格來自不同的圖片或大小不一。</translation>
    </message>
    <message>
        <source>Tile layers are not kept: %1 cells became tile objects. To change only the tiles&apos; shapes, save them to their tileset instead.</source>
        <translation>圖塊層不會保留：有 %1 個格子變成了圖塊物件。如果只想修改圖塊的形狀，請改為把形狀儲存到圖塊集。</translation>
    </message>
    <message>
        <source>%1 image layers became tile objects. The first is “%2”.</source>
        <translation>有 %1 個圖片層變成了圖塊物件。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 tiles get other IDs, so maps that use their old tilesets cannot use the new one. The first is “%2”.</source>
        <translation>有 %1 個圖塊的 ID 變了，使用原圖塊集的地圖不能改用新的圖塊集。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 tilesets are made anew from the scene&apos;s tiles, without terrain sets, probabilities, offsets or the types of properties. The first is “%2”.</source>
        <translation>有 %1 個圖塊集是依場景中的圖塊重新產生的，不含地形集、機率、偏移和屬性類型。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 named points are left out. The first is in “%2”.</source>
        <translation>有 %1 個具名點被略去。第一個在「%2」中。</translation>
    </message>
    <message>
        <source>%1 layers are placed without their parallax scrolling.</source>
        <translation>有 %1 個圖層的視差捲動被忽略。</translation>
    </message>
    <message>
        <source>%1 layers are drawn without their blend modes.</source>
        <translation>有 %1 個圖層的混合模式被忽略。</translation>
    </message>
    <message>
        <source>%1 layers are skipped, because their type is unknown. The first is “%2”.</source>
        <translation>有 %1 個圖層因類型不明而被略過。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 images are skipped, because they are stored inside the file.</source>
        <translation>有 %1 張圖片因內嵌在檔案中而被略過。</translation>
    </message>
    <message>
        <source>%1 tilesets have terrain sets, which Graze does not use. Saving shapes to a tileset keeps them.</source>
        <translation>有 %1 個圖塊集帶有地形集，Graze 不使用它們。把形狀儲存到圖塊集時會原樣保留。</translation>
    </message>
    <message>
        <source>%1 elements or keys are left out, because Graze does not know how the other of XML and JSON spells them. The first is “%2”.</source>
        <translation>有 %1 個元素或鍵被略去，因為 Graze 不知道它們在 XML 和 JSON 之間如何對應。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 tiles are skipped, because no tileset has a picture for them. The first is “%2”.</source>
        <translation>有 %1 個圖塊在所有圖塊集中都找不到圖片，已略過。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 tiles have no collision shape, so the shape method passes over them. The pixel method tests their art.</source>
        <translation>有 %1 個圖塊沒有碰撞形狀，「精確形狀」方法不會偵測它們。「像素」方法會偵測它們的圖像。</translation>
    </message>
    <message>
        <source>%1 repeating image layers now end at the map&apos;s edge.</source>
        <translation>有 %1 個重複的圖片層現在只重複到地圖邊緣。</translation>
    </message>
    <message>
        <source>The shapes of %1 tiles are not saved, because the tileset no longer has those tiles where it had them. The first is “%2”. Sync the scene first.</source>
        <translation>有 %1 個圖塊的形狀沒有儲存，因為它們已不在圖塊集中原來的位置。第一個是「%2」。請先同步場景。</translation>
    </message>
    <message>
        <source>%1 tiles have a shape that was also changed in Tiled, or in another asset of the same tile. Both changes are kept, so delete the shape that you do not want. The first is “%2”.</source>
        <translation>有 %1 個圖塊的形狀在 Tiled 中（或同一圖塊的另一個素材中）也被改過。兩邊的修改都已保留，請刪掉不要的形狀。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 animated tiles now have some colliders on more frames, because Tiled keeps shapes by tile and not by frame. The first is “%2”.</source>
        <translation>有 %1 個動畫圖塊的部分碰撞體現在出現在更多的影格上，因為 Tiled 依圖塊而不是依影格儲存形狀。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 points are not colliders, because they have no area.</source>
        <translation>有 %1 個點沒有面積，因此不是碰撞體。</translation>
    </message>
    <message>
        <source>%1 text objects are skipped.</source>
        <translation>有 %1 個文字物件被略過。</translation>
    </message>
    <message>
        <source>%1 shapes are not colliders, because they have no area. The first is in “%2”.</source>
        <translation>有 %1 個形狀沒有面積，因此不是碰撞體。第一個在「%2」中。</translation>
    </message>
    <message>
        <source>%1 polygons are not colliders, because they cross themselves. The first is in “%2”.</source>
        <translation>有 %1 個多邊形自我相交，因此不是碰撞體。第一個在「%2」中。</translation>
    </message>
    <message>
        <source>%1 capsules became polygons, within 0.25 px, because Tiled before 1.12 has no capsules.</source>
        <translation>有 %1 個膠囊體變成了多邊形（誤差不超過 0.25 像素），因為 1.12 之前的 Tiled 沒有膠囊體。</translation>
    </message>
    <message>
        <source>The file cannot be written again in its own encoding. Save it as UTF-8 first.</source>
        <translation>無法以檔案原有的編碼寫回。請先另存新檔，編碼選 UTF-8。</translation>
    </message>
    <message>
        <source>%1 plain shapes are left out, because they are not tiles of the tileset. The first is “%2”.</source>
        <translation>有 %1 個純形狀被略去，因為它們不是此圖塊集的圖塊。第一個是「%2」。</translation>
    </message>
    <message>
        <source>The tileset “%1” cannot be read any more, so a new one is made from the scene.</source>
        <translation>圖塊集「%1」已無法讀取，因此依場景重新產生了一個。</translation>
    </message>
    <message>
        <source>The file is no longer a Tiled tileset or map.</source>
        <translation>此檔案已不再是 Tiled 圖塊集或地圖。</translation>
    </message>
    <message>
        <source>Its position, rotation or scale is not a finite number, so it hits nothing.</source>
        <translation>它的位置、旋轉或縮放不是有限數值，因此不參與碰撞。</translation>
    </message>
    <message>
        <source>The frames of the image “%1” together hold more than the limit of %2 pixels.</source>
        <translation>圖片「%1」的各影格合計超過 %2 像素的上限。</translation>
    </message>
    <message>
        <source>The tiles of the layer “%1” are kept in another file, which Graze does not read.</source>
        <translation>圖層「%1」的圖塊存放在另一個檔案中，Graze 無法讀取。</translation>
    </message>
    <message>
        <source>The Aseprite file is truncated: it ends too soon.</source>
        <translation>Aseprite 檔案不完整：檔案提早結束了。</translation>
    </message>
    <message>
        <source>The Aseprite file&apos;s header is damaged.</source>
        <translation>Aseprite 檔案的檔頭已損毀。</translation>
    </message>
    <message>
        <source>The Aseprite file is damaged in frame %1.</source>
        <translation>Aseprite 檔案的第 %1 影格已損毀。</translation>
    </message>
    <message>
        <source>Groups of layers can be at most %1 deep.</source>
        <translation>圖層群組最多只能巢狀 %1 層。</translation>
    </message>
    <message>
        <source>%1 layers became colliders and are left out of the art: %2.</source>
        <translation>有 %1 個圖層已轉為碰撞體，不再畫進圖片：%2。</translation>
    </message>
    <message>
        <source>A cel, or the tilesets together, hold more than the limit of %1 pixels.</source>
        <translation>某個 cel 或全部圖塊集超過 %1 像素的上限。</translation>
    </message>
    <message>
        <source>The layers of all frames together hold more than the limit of %1 pixels.</source>
        <translation>所有影格的圖層合計超過 %1 像素的上限。</translation>
    </message>
    <message>
        <source>The image “%1” cannot be read without an image loader.</source>
        <translation>沒有圖片載入函式，無法讀取圖片「%1」。</translation>
    </message>
    <message>
        <source>A frame is %1 × %2 px. The limit is %3 px a side.</source>
        <translation>影格大小為 %1 × %2 px，而每邊的上限是 %3 px。</translation>
    </message>
    <message>
        <source>%1 frames of %2 × %3 px are over the limit: together they must fit %4 × %4 px.</source>
        <translation>%1 個 %2 × %3 px 的影格超出上限：合起來必須能放進 %4 × %4 px。</translation>
    </message>
    <message>
        <source>An animation can have at most %1 frames.</source>
        <translation>一個動畫最多只能有 %1 個影格。</translation>
    </message>
    <message>
        <source>The folder and its subfolders hold more than the limit of %1 files. Choose a smaller one.</source>
        <translation>此資料夾及其子資料夾中的檔案超過 %1 個的上限。請選擇小一點的資料夾。</translation>
    </message>
    <message>
        <source>This folder holds no pictures to take as frames, such as run_1.png and run_2.png.</source>
        <translation>此資料夾中沒有可當作影格的圖片，例如 run_1.png、run_2.png。</translation>
    </message>
    <message>
        <source>The folder&apos;s pictures together hold more than the limit of %1 pixels.</source>
        <translation>資料夾中的圖片合計超過 %1 像素的上限。</translation>
    </message>
    <message>
        <source>%1 pictures have no frame number, and are passed over. The first is “%2”.</source>
        <translation>有 %1 張圖片沒有影格編號，已略過，例如「%2」。</translation>
    </message>
    <message>
        <source>%1 frames are smaller than others of their animation, and stand at the top left. The first is “%2”.</source>
        <translation>有 %1 個影格比同一動畫的其他影格小，已靠左上角放置，例如「%2」。</translation>
    </message>
    <message>
        <source>%1 numbered files are animations, and give only their first frame. The first is “%2”.</source>
        <translation>有 %1 個帶編號的檔案本身是動態圖片，只取了第一個影格，例如「%2」。</translation>
    </message>
    <message>
        <source>The source “%1” does not exist, so its assets stay as they are.</source>
        <translation>來源檔「%1」不存在，對應的素材維持不變。</translation>
    </message>
    <message>
        <source>A scene cannot be a source. Choose an image, a sheet, an atlas or a tileset.</source>
        <translation>場景不能作為來源檔。請選擇圖片、精靈表、圖集或圖塊集。</translation>
    </message>
    <message>
        <source>“%1” does not hold this asset&apos;s pictures.</source>
        <translation>「%1」裡沒有這個素材的畫面。</translation>
    </message>
    <message>
        <source>No unlinked asset uses an image of “%1”. Name the asset to link.</source>
        <translation>沒有未連結的素材在使用「%1」的圖片。請指明要連結的素材。</translation>
    </message>
    <message>
        <source>“%1” has changed, so colliders may be on the wrong frames. Run “graze sync”.</source>
        <translation>「%1」已有變更，碰撞體可能落在錯誤的影格上。請執行「graze sync」。</translation>
    </message>
    <message>
        <source>%1 tiles have other properties in the scene than in the tileset. The tileset&apos;s are kept. The first is “%2”.</source>
        <translation>有 %1 個圖塊在場景中的屬性與圖塊集中的不同，以圖塊集的為準。第一個是「%2」。</translation>
    </message>
    <message>
        <source>Shapes cannot be saved to tile %1, because it is not written as Tiled writes a tile. Open and save the file in Tiled first.</source>
        <translation>無法把形狀儲存到圖塊 %1，因為它的寫法與 Tiled 的不符。請先用 Tiled 開啟並儲存此檔案。</translation>
    </message>
    <message>
        <source>Not saved: this file is the sheet data of “%1”, and writing over it would lose that. Choose another name.</source>
        <translation>未儲存：這個檔案是「%1」的精靈表資料，覆寫後就遺失了。請換一個檔名。</translation>
    </message>
    <message>
        <source>“%1” and its image no longer agree on the image&apos;s size, as after half of an export. Export both again. Until then its assets stay as they are.</source>
        <translation>「%1」裡寫的尺寸與它的圖片不一致，可能只匯出了其中一個。請把兩者重新匯出；在此之前，對應的素材保持不變。</translation>
    </message>
    <message>
        <source>There is no tile of a Tiled tileset here to write shapes back to.</source>
        <translation>這裡沒有 Tiled 圖塊集的圖塊，無處可寫回形狀。</translation>
    </message>
    <message>
        <source>%1 animations have no name of their own, so they play in one direction and at a steady rate.</source>
        <translation>%1 個動畫沒有專屬的名稱，因此以單一方向等速播放。</translation>
    </message>
    <message>
        <source>The asset has no animation named “%1”.</source>
        <translation>素材中沒有名為「%1」的動畫。</translation>
    </message>
    <message>
        <source>The region is not drawn: the colliders have more than %1 pairs of convex pieces.</source>
        <translation>碰撞體的凸塊超過 %1 對，因此不繪製命中區域。</translation>
    </message>
    <message>
        <source>A region must have a width and a height above 0.</source>
        <translation>區域的寬和高必須大於 0。</translation>
    </message>
    <message>
        <source>This folder and its subfolders hold no images, Aseprite files, sheets or tilesets.</source>
        <translation>這個資料夾及其子資料夾中沒有圖片、Aseprite 檔案、精靈表或圖塊集。</translation>
    </message>
    <message>
        <source>%1 pictures or subfolders are passed over, because their names are not UTF-8 or have a backslash. Rename them.</source>
        <translation>有 %1 張圖片或子資料夾的名稱不是 UTF-8 編碼或含有反斜線，已略過。請重新命名。</translation>
    </message>
    <message>
        <source>Game engines have %1 collision layers, and none is left for “%2”.</source>
        <translation>遊戲引擎只有 %1 個碰撞層，已沒有空位留給「%2」。</translation>
    </message>
    <message>
        <source>The polyline has no length. It needs two points that are not the same.</source>
        <translation>折線沒有長度，至少需要兩個不同的點。</translation>
    </message>
    <message>
        <source>A saved export has the format “%1”. The formats are: %2.</source>
        <translation>儲存的匯出項目使用了未知格式「%1」。可用的格式：%2。</translation>
    </message>
    <message>
        <source>Two saved exports would write this file. Give one of them another name.</source>
        <translation>有兩個匯出項目都要寫入這個檔案。請為其中一個換個檔名。</translation>
    </message>
    <message>
        <source>The scene has no asset named “%1”. It has: %2.</source>
        <translation>場景中沒有名為「%1」的素材。現有素材：%2。</translation>
    </message>
    <message>
        <source>%1 pieces are too thin for Box2D 3 at %2 px a meter, near %3. Widen the collider there, or use fewer pixels a meter.</source>
        <translation>以每公尺 %2 像素計，有 %1 個凸塊對 Box2D 3 來說過於細長，位於 %3 附近。請把碰撞體的這些部位加寬，或減少每公尺像素數。</translation>
    </message>
    <message>
        <source>The scale of an export must be above 0, not %1.</source>
        <translation>匯出比例必須大於 0，不能是 %1。</translation>
    </message>
    <message>
        <source>An export holds one asset or a level&apos;s outlines, not both.</source>
        <translation>一次只能匯出單一素材或關卡輪廓，不能兩者兼有。</translation>
    </message>
    <message>
        <source>Graze does not open LDtk&apos;s simplified export. Open the project&apos;s .ldtk file.</source>
        <translation>Graze 無法開啟 LDtk 的簡化匯出。請開啟專案的 .ldtk 檔案。</translation>
    </message>
    <message>
        <source>%1 layers have a number above 16, and share the last of LÖVE&apos;s 16 categories.</source>
        <translation>有 %1 個碰撞層的編號大於 16，它們共用 LÖVE 16 個類別中的最後一個。</translation>
    </message>
    <message>
        <source>The data of %1 objects does not fit the language, and stays JSON text.</source>
        <translation>有 %1 個物件的資料無法用該語言表示，保留為 JSON 文字。</translation>
    </message>
    <message>
        <source>Matter has no capsules, so %1 become polygons at most 0.25 px inside them.</source>
        <translation>Matter 沒有膠囊體，所以有 %1 個變成了多邊形，最多向內偏差 0.25 px。</translation>
    </message>
    <message>
        <source>Matter has no lines, so %1 polylines become strips 0.5 px wide.</source>
        <translation>Matter 沒有線段，所以有 %1 條折線變成了寬 0.5 px 的細條。</translation>
    </message>
    <message>
        <source>Matter has no one-way colliders, so %1 are only marked with “oneWay”. The manual&apos;s “sift” makes them work.</source>
        <translation>Matter 沒有單向碰撞體，所以有 %1 個只標上了「oneWay」。手冊中的「sift」可讓它們生效。</translation>
    </message>
    <message>
        <source>The data of %1 colliders has a key that JavaScript reserves, and stays JSON text.</source>
        <translation>有 %1 個碰撞體的資料含有 JavaScript 保留的鍵，保留為 JSON 文字。</translation>
    </message>
    <message>
        <source>Matter has one friction and one restitution for a body, so in %1 assets the commonest holds.</source>
        <translation>Matter 的每個剛體只有一個摩擦係數和一個彈性係數，所以有 %1 個素材只採用最常見的值。</translation>
    </message>
    <message>
        <source>%1 assets have a moving body and another body, which will push each other. The first is “%2”. Make one layer an area, or ignore that pair of layers.</source>
        <translation>%1 個素材同時有會移動的物體和另一個物體，兩者會互相推擠。第一個是「%2」。請把其中一層設為區域，或忽略這一對碰撞層。</translation>
    </message>
    <message>
        <source>The layer “%1” is number %2 in the scene and number %3 in project.godot. The export uses %2.</source>
        <translation>碰撞層「%1」在場景中的編號是 %2，在 project.godot 中是 %3。匯出使用 %2。</translation>
    </message>
    <message>
        <source>%1 assets are left out of the tile set, because they have no picture. The first is “%2”.</source>
        <translation>%1 個素材沒有圖片，因此未放入圖塊集。第一個是「%2」。</translation>
    </message>
    <message>
        <source>The scene has no pictures to make tiles of. Open a tileset, or add a sheet with a grid.</source>
        <translation>場景中沒有可做成圖塊的圖片。請開啟一個圖塊集，或加入一張帶格線的精靈表。</translation>
    </message>
    <message>
        <source>%1 polylines become strips 1 px thick, because Godot&apos;s tiles have no lines. The first is in “%2”.</source>
        <translation>Godot 的圖塊不支援線，因此 %1 條折線變成了 1 px 厚的細條。第一條在「%2」中。</translation>
    </message>
    <message>
        <source>%1 animated tiles keep the colliders of their first frame throughout. The first is “%2”.</source>
        <translation>%1 個動畫圖塊始終使用第一個影格的碰撞體。第一個是「%2」。</translation>
    </message>
    <message>
        <source>Godot&apos;s tiles cannot be areas, so the layer “%1” will stop every body whose mask includes it.</source>
        <translation>Godot 的圖塊不能是區域，因此碰撞層「%1」會擋住遮罩中包含它的所有物體。</translation>
    </message>
    <message>
        <source>%1 levels are moved below the others, because they lie at another depth or in another world. The first is “%2”.</source>
        <translation>%1 個關卡被移到其他關卡下方，因為它們位於另一個深度或另一個世界。第一個是「%2」。</translation>
    </message>
    <message>
        <source>The IntGrid layer holds %1 cells, but its size needs %2.</source>
        <translation>IntGrid 圖層有 %1 個格子，但依其大小應有 %2 個。</translation>
    </message>
    <message>
        <source>“%1” is not a value that LDtk allows here.</source>
        <translation>LDtk 不允許此處的值為「%1」。</translation>
    </message>
    <message>
        <source>The project was saved by version %1 of LDtk, and Graze needs 0.6 or later. Open it in a newer LDtk, and save it.</source>
        <translation>此專案由 LDtk %1 儲存，而 Graze 需要 0.6 或更新的版本。請用較新的 LDtk 開啟並儲存。</translation>
    </message>
    <message>
        <source>%1 levels are empty, because their files were not found. The first is “%2”.</source>
        <translation>%1 個關卡是空的，因為找不到它們的檔案。第一個是「%2」。</translation>
    </message>
    <message>
        <source>The project keeps its levels in files of their own, such as “%1”, and none of them was found. Put their folder beside the project.</source>
        <translation>此專案把關卡存放在個別的檔案中，例如「%1」，但一個也沒有找到。請把它們的資料夾放到專案旁邊。</translation>
    </message>
    <message>
        <source>The level&apos;s project was not found, so IntGrid values go by their numbers, and entities have no art. Keep the level in its folder beside the project.</source>
        <translation>找不到此關卡所屬的專案，因此 IntGrid 值以編號命名，Entity 沒有圖像。請把關卡放在專案旁邊它自己的資料夾中。</translation>
    </message>
    <message>
        <source>%1 tiles are skipped, because their tileset is missing or has no image file. The first is “%2”.</source>
        <translation>略過了 %1 個圖塊，因為它們的圖塊集遺失或沒有圖片檔案。第一個是「%2」。</translation>
    </message>
    <message>
        <source>The format is unknown. Graze opens its own scenes, which hold &quot;format&quot;: &quot;graze-scene&quot;, Tiled maps and tilesets, LDtk projects, Aseprite files and sheets, images, and atlases in JSON, XML, .atlas or .plist.</source>
        <translation>無法辨識此格式。Graze 能開啟自己的場景（含有 &quot;format&quot;: &quot;graze-scene&quot;）、Tiled 地圖和圖塊集、LDtk 專案、Aseprite 檔案和精靈表、圖片，以及 JSON、XML、.atlas 或 .plist 圖集。</translation>
    </message>
    <message>
        <source>The map&apos;s orientation is &quot;%1&quot;. Graze opens orthogonal, isometric, staggered and hexagonal maps.</source>
        <translation>地圖的方向是「%1」。Graze 能開啟正交、等距、交錯和六邊形地圖。</translation>
    </message>
    <message>
        <source>%1 round shapes became polygons, within 0.25 px, because Tiled slants all shapes of a tileset with an isometric grid.</source>
        <translation>%1 個圓形或膠囊體變成了多邊形，誤差不超過 0.25 像素，因為在使用等距格線的圖塊集中，Tiled 會傾斜所有形狀。</translation>
    </message>
    <message>
        <source>The scene has no sprite named “%1” to be the body.</source>
        <translation>場景中沒有名為「%1」的精靈可作角色。</translation>
    </message>
    <message>
        <source>“%1” cannot be the body: on its frame, it has no collider that the layer “%2” stops.</source>
        <translation>「%1」不能作角色：它在目前影格沒有會被碰撞層「%2」擋住的碰撞體。</translation>
    </message>
    <message>
        <source>The tolerance must be from 0 to %1 px.</source>
        <translation>容許誤差必須在 0 到 %1 px 之間。</translation>
    </message>
    <message>
        <source>There are no outlines: nothing that stands still has a collider on the layer “%1”.</source>
        <translation>沒有輪廓：不運動的精靈在碰撞層「%1」上都沒有碰撞體。</translation>
    </message>
    <message>
        <source>The map “%1” does not exist, so its cells and objects stay as they are.</source>
        <translation>地圖「%1」不存在，它的格子和物件保持不變。</translation>
    </message>
    <message>
        <source>“%1” is no longer a map, so its cells and objects stay as they are.</source>
        <translation>「%1」已不是地圖，它的格子和物件保持不變。</translation>
    </message>
    <message>
        <source>The map “%1” has changed. Run “graze sync”.</source>
        <translation>地圖「%1」已變更。請執行「graze sync」。</translation>
    </message>
    <message>
        <source>Only the tiles of a Tiled or LDtk map can be declared solid, and this scene has no map.</source>
        <translation>只有 Tiled 或 LDtk 地圖的圖塊才能標為實體，而這個場景沒有地圖。</translation>
    </message>
    <message>
        <source>No tile on the map has the property “%1”, other than as false. The tiles have %2.</source>
        <translation>地圖上沒有圖塊帶有不為 false 的屬性「%1」。圖塊的屬性有 %2。</translation>
    </message>
    <message>
        <source>No tile on the map has the property “%1”, or any property that is not false.</source>
        <translation>地圖上沒有圖塊帶有屬性「%1」，也沒有任何不為 false 的屬性。</translation>
    </message>
    <message>
        <source>%1 rigid bodies have colliders that differ in friction or restitution, and Godot takes one of each for a body. The first is “%2”.</source>
        <translation>%1 個剛體的碰撞體有不同的摩擦係數或彈性係數，而 Godot 中一個物體只能各取一個值。第一個是「%2」。</translation>
    </message>
    <message>
        <source>%1 sprites have the name of an earlier one, and get a number. The first is now “%2”.</source>
        <translation>有 %1 個精靈與前面的精靈重名，已加上編號。第一個現在是「%2」。</translation>
    </message>
    <message>
        <source>This format has no lines to make loops of, so the solid is written as rectangles.</source>
        <translation>此格式沒有可構成閉合輪廓的線段，因此實體以矩形寫出。</translation>
    </message>
    <message>
        <source>The format “template” needs a Mustache file to fill in.</source>
        <translation>「template」格式需要指定一個 Mustache 檔案。</translation>
    </message>
    <message>
        <source>The file is not a template: that is text of at most %1 KiB.</source>
        <translation>此檔案不是範本：範本應是不超過 %1 KiB 的文字。</translation>
    </message>
    <message>
        <source>The template asks for “%1”, which is not among: %2.</source>
        <translation>範本用到了「%1」，但可用的名稱只有：%2。</translation>
    </message>
    <message>
        <source>The template asks for “%1”, but “%2” has no parts.</source>
        <translation>範本用到了「%1」，但「%2」沒有欄位。</translation>
    </message>
    <message>
        <source>“%1” holds several values. Write them in a section: {{#%1}}…{{/%1}}.</source>
        <translation>「%1」包含多個值。請用區塊寫出：{{#%1}}…{{/%1}}。</translation>
    </message>
    <message>
        <source>The template gives more than %1 MiB of text.</source>
        <translation>範本產生的文字超過了 %1 MiB。</translation>
    </message>
    <message>
        <source>A tag of the template starts here and never ends.</source>
        <translation>範本中有一個標籤從這裡開始，但沒有結束。</translation>
    </message>
    <message>
        <source>The section “%1” starts here, and {{/%1}} does not end it.</source>
        <translation>區塊「%1」從這裡開始，但沒有以 {{/%1}} 結束。</translation>
    </message>
    <message>
        <source>{{/%1}} ends no section.</source>
        <translation>{{/%1}} 沒有對應的區塊。</translation>
    </message>
    <message>
        <source>New delimiters are set like this: {{=[[ ]]=}}.</source>
        <translation>更換分隔符號的寫法是：{{=[[ ]]=}}。</translation>
    </message>
    <message>
        <source>Three braces start a tag for unescaped text. For a brace before a tag, put a space between them.</source>
        <translation>三個大括號表示不跳脫的標籤。如果要在標籤前寫大括號，請在中間加一個空格。</translation>
    </message>
    <message>
        <source>A template is one file, and cannot take in the partial “%1”.</source>
        <translation>範本只能是單一檔案，不能引入子範本「%1」。</translation>
    </message>
    <message>
        <source>The template&apos;s sections nest more than %1 deep.</source>
        <translation>範本的區塊巢狀超過了 %1 層。</translation>
    </message>
    <message>
        <source>%1 tiles get no shape, because only the map declares them solid. The first is “%2”.</source>
        <translation>%1 個圖塊不會得到形狀，因為它們只是在地圖中被標為實體。第一個是「%2」。</translation>
    </message>
    <message>
        <source>These layers have no set number, so another scene&apos;s export may ignore the wrong ones: %1. Give them the same numbers in every scene, under Edit &gt; Collision Layers.</source>
        <translation>這些碰撞層沒有固定編號，另一個場景的匯出可能會忽略錯誤的層：%1。請在「編輯 &gt; 碰撞層」中，為每個場景設定相同的編號。</translation>
    </message>
    <message>
        <source>Matter filters only whole bodies, and %1 assets mix layers that hit different things. “sift”, on the manual&apos;s Phaser page, tells their parts apart.</source>
        <translation>Matter 只按整個剛體過濾，而有 %1 個素材混用了碰撞對象不同的層。手冊 Phaser 一頁中的「sift」可區分它們的部件。</translation>
    </message>
    <message>
        <source>These layers have no set number, so the masks of other exports may lack them: %1. Give them these names in Godot under Project Settings &gt; Layer Names &gt; 2D Physics, or number them in every scene under Edit &gt; Collision Layers.</source>
        <translation>這些碰撞層沒有固定編號，其他匯出的遮罩可能不包含它們：%1。請在 Godot 的「專案設定 &gt; 圖層名稱 &gt; 2D 物理」中填入這些名稱，或在「編輯 &gt; 碰撞層」中為每個場景設定編號。</translation>
    </message>
    <message>
        <source>The map has no layer of tiles or objects named “%1”. It has %2.</source>
        <translation>地圖沒有名為「%1」的圖塊層或物件層。現有的是 %2。</translation>
    </message>
    <message>
        <source>The map has no layer of tiles or objects named “%1”, nor any other.</source>
        <translation>地圖沒有名為「%1」的圖塊層或物件層，也沒有其他這類圖層。</translation>
    </message>
    <message>
        <source>Expected the names of two sprites, such as [&quot;ship&quot;, &quot;rock&quot;].</source>
        <translation>應為兩個精靈的名稱，例如 [&quot;ship&quot;, &quot;rock&quot;]。</translation>
    </message>
    <message>
        <source>It has no collider on this frame, so there is nothing to test.</source>
        <translation>它在這個影格沒有碰撞體，無從偵測。</translation>
    </message>
    <message>
        <source>The two share bounds of more than %1 pixels, which is the limit for stepping through.</source>
        <translation>兩者包圍盒的重疊部分超過了 %1 個像素，無法單步示範。</translation>
    </message>
    <message>
        <source>Expected the number of a tick but found: %1</source>
        <translation>應為邏輯影格的序號，實際為：%1</translation>
    </message>
    <message>
        <source>There is no algorithm named “%1”.</source>
        <translation>沒有名為「%1」的演算法。</translation>
    </message>
    <message>
        <source>The level check has no kind of finding named “%1”.</source>
        <translation>關卡檢查沒有名為「%1」的問題類型。</translation>
    </message>
    <message>
        <source>That would be %1 frames, and the limit is %2. Choose a shorter range.</source>
        <translation>這樣會有 %1 個影格，而上限是 %2 個。請縮短範圍。</translation>
    </message>
    <message>
        <source>The GIF would be %1 × %2 pixels, and the limit is %3 a side. Choose a smaller size.</source>
        <translation>GIF 將是 %1 × %2 像素，而每邊的上限是 %3。請選小一些的尺寸。</translation>
    </message>
    <message>
        <source>Not saved: “%1” has the name of a frame, but Graze did not export it. Choose another name.</source>
        <translation>未儲存：「%1」與連續影格同名，但它不是 Graze 匯出的。請換一個名稱。</translation>
    </message>
    <message>
        <source>Not saved: the folder “%1” does not exist, or cannot be written to.</source>
        <translation>未儲存：資料夾「%1」不存在或無法寫入。</translation>
    </message>
    <message>
        <source>“%1” could not be replaced, so the frames in this folder are not all there.</source>
        <translation>無法取代「%1」，此資料夾中的連續影格不完整。</translation>
    </message>
    <message>
        <source>A position or a move is not a finite number.</source>
        <translation>位置或位移不是有限的數值。</translation>
    </message>
    <message>
        <source>A broad phase cannot be copied as code. Choose a test of one pair.</source>
        <translation>粗略階段不能複製為程式碼，請選擇針對一對精靈的偵測。</translation>
    </message>
    <message>
        <source>This broad phase needs more than %1 tests here, which is the limit.</source>
        <translation>這種粗略階段在這裡需要比較 %1 次以上，超出了上限。</translation>
    </message>
    <message>
        <source>The corners make more than %1 pairs, which is the limit for stepping through.</source>
        <translation>頂點兩兩配對超過了 %1 對，無法單步示範。</translation>
    </message>
    <message>
        <source>The folder holds no lessons, which are .graze files.</source>
        <translation>這個資料夾裡沒有課程（.graze 檔案）。</translation>
    </message>
    <message>
        <source>A course is packed into a new or empty folder, and this is neither.</source>
        <translation>課程只能打包到新資料夾或空資料夾。</translation>
    </message>
    <message>
        <source>An error is measured against an image, and this sprite has none.</source>
        <translation>誤差要對照圖像來測量，而這個精靈沒有圖像。</translation>
    </message>
    <message>
        <source>The task has no goals, so there is nothing to mark.</source>
        <translation>這一課沒有目標，無從批改。</translation>
    </message>
    <message>
        <source>It has none of the task&apos;s sprites, so it is no answer to this task.</source>
        <translation>其中沒有這一課的任何精靈，不是這一課的作業。</translation>
    </message>
    <message>
        <source>The goal needs %1 different sprites. Name them, or pin a pair.</source>
        <translation>這個目標需要 %1 個不同的精靈。請指定精靈，或固定一對。</translation>
    </message>
    <message>
        <source>The command “%1” was not found.</source>
        <translation>找不到指令「%1」。</translation>
    </message>
    <message>
        <source>The command “%1” was not found. Give the program and its arguments as separate words, not in one pair of quotes.</source>
        <translation>找不到指令「%1」。程式和參數要分開寫，不要放在同一對引號裡。</translation>
    </message>
    <message>
        <source>The command “%1” was not found. For the program in this folder, write “./%1”.</source>
        <translation>找不到指令「%1」。要執行目前資料夾裡的程式，請寫「./%1」。</translation>
    </message>
    <message>
        <source>“%1” could not be started as a program. Compile it first, or put its interpreter before it, such as python3.</source>
        <translation>無法把「%1」當作程式啟動。請先編譯，或在前面加上直譯器，例如 python3。</translation>
    </message>
    <message>
        <source>The program crashed (%1).</source>
        <translation>程式當掉了（%1）。</translation>
    </message>
    <message>
        <source>The program crashed or gave up, with exit status %1.</source>
        <translation>程式當掉或出錯結束，結束狀態為 %1。</translation>
    </message>
    <message>
        <source>The program hangs: it timed out after %1 s, with answers to %2 of %3 cases. Look for a loop that never ends.</source>
        <translation>程式沒有回應：執行 %1 秒後逾時，%3 個測試案例只回答了 %2 個。請檢查有沒有無窮迴圈。</translation>
    </message>
    <message>
        <source>The program hangs after its last answer, and timed out after %1 s. It must stop at the end of its input.</source>
        <translation>程式答完最後一個測試案例後沒有結束，%1 秒後逾時。讀到輸入結尾時它應當結束。</translation>
    </message>
    <message>
        <source>The program hangs, or starts slowly: it timed out after %1 s, and had not read its standard input.</source>
        <translation>程式沒有回應或啟動太慢：%1 秒後逾時，此時它還沒有讀取標準輸入。</translation>
    </message>
    <message>
        <source>The program did not read its standard input. It must read a case from each line, and print one line of output for each.</source>
        <translation>程式沒有讀取標準輸入。它應每行讀入一個測試案例，並為每個案例輸出一行。</translation>
    </message>
    <message>
        <source>The program printed too few lines: it answered %1 of %2 cases. It must print one line of output for each.</source>
        <translation>程式輸出的行數太少：%2 個測試案例只回答了 %1 個。每個案例都要輸出一行。</translation>
    </message>
    <message>
        <source>The program printed too many lines: its output went on after line %1. It must print one for each case, and stop at the end of its input.</source>
        <translation>程式輸出的行數太多：第 %1 行之後還有輸出。每個測試案例只輸出一行，讀到輸入結尾就結束。</translation>
    </message>
    <message>
        <source>The program printed “%2” on line %1 of its output, where 1, 0, true or false was expected. Print anything else to standard error.</source>
        <translation>程式輸出的第 %1 行是「%2」，而這裡應為 1、0、true 或 false。其他內容請輸出到標準錯誤。</translation>
    </message>
    <message>
        <source>The program did not compile.</source>
        <translation>程式沒有通過編譯。</translation>
    </message>
    <message>
        <source>The compiler timed out after %1 s.</source>
        <translation>編譯器執行 %1 秒後逾時。</translation>
    </message>
    <message>
        <source>There is not one answer for each case.</source>
        <translation>答案數與測試案例數不符。</translation>
    </message>
    <message>
        <source>A goal of this kind takes no algorithm.</source>
        <translation>這種目標不使用演算法。</translation>
    </message>
    <message>
        <source>It answers another lesson, “%1”.</source>
        <translation>這是另一課（「%1」）的作業。</translation>
    </message>
    <message>
        <source>Box %1 is inside out, or has an edge that is not a finite number.</source>
        <translation>第 %1 號包圍盒的邊界顛倒了，或者有一條邊不是有限數。</translation>
    </message>
    <message>
        <source>The hits are still being counted.</source>
        <translation>碰撞仍在統計中。</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>Horizontal span</source>
        <translation>僅比較 x 軸</translation>
    </message>
    <message>
        <source>Bounding box (AABB)</source>
        <translation>包圍盒（AABB）</translation>
    </message>
    <message>
        <source>Center distance</source>
        <translation>圓心距</translation>
    </message>
    <message>
        <source>Pixel masks</source>
        <translation>像素遮罩</translation>
    </message>
    <message>
        <source>Two circles</source>
        <translation>圓與圓</translation>
    </message>
    <message>
        <source>Circle and rectangle</source>
        <translation>圓與矩形</translation>
    </message>
    <message>
        <source>Point in polygon</source>
        <translation>點在多邊形內</translation>
    </message>
    <message>
        <source>Separating axes (SAT)</source>
        <translation>分離軸（SAT）</translation>
    </message>
    <message>
        <source>Minkowski difference</source>
        <translation>閔考斯基差</translation>
    </message>
    <message>
        <source>GJK: the gap</source>
        <translation>GJK：求間隙</translation>
    </message>
    <message>
        <source>EPA: the depth</source>
        <translation>EPA：求穿透深度</translation>
    </message>
    <message>
        <source>Ray and box (slabs)</source>
        <translation>射線與包圍盒（平板法）</translation>
    </message>
    <message>
        <source>Ray and circle</source>
        <translation>射線與圓</translation>
    </message>
    <message>
        <source>Swept shape</source>
        <translation>形狀掃掠</translation>
    </message>
    <message>
        <source>Brute force</source>
        <translation>暴力列舉</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Quadtree</source>
        <translation>四元樹</translation>
    </message>
    <message>
        <source>Sweep and prune</source>
        <translation>掃描剪枝（SAP）</translation>
    </message>
    <message>
        <source>Box tree (BVH)</source>
        <translation>包圍盒樹（BVH）</translation>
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
        <translation>滑動</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>衝量</translation>
    </message>
    <message>
        <source>The scene ignores the layers of these two. The algorithm runs as if it did not.</source>
        <translation>場景設定了忽略這兩者的碰撞層，這裡仍照常執行演算法。</translation>
    </message>
    <message>
        <source>“%1” is not convex, so the algorithm runs on one convex piece of it.</source>
        <translation>「%1」不是凸形，演算法只處理它的一個凸塊。</translation>
    </message>
    <message>
        <source>“%1” is an open line, so it is closed here.</source>
        <translation>「%1」是折線，這裡把它首尾相連。</translation>
    </message>
    <message>
        <source>“%1” is round, so a polygon inside it stands in.</source>
        <translation>「%1」帶圓弧，這裡用它的內接多邊形代替。</translation>
    </message>
    <message>
        <source>Hit: the ray starts inside, so the fraction is 0.</source>
        <translation>命中：射線的起點就在內部，所以比例是 0。</translation>
    </message>
    <message>
        <source>Hit: at %1 of its way the ray enters at %2, where the normal is %3.</source>
        <translation>命中：射線走到全程的 %1 時從 %2 進入，該處的法線是 %3。</translation>
    </message>
    <message>
        <source>A box is where two slabs cross. Start with the whole ray, from 0 to 1, and cut it down to each.</source>
        <translation>包圍盒是兩塊平板的交集。從整條射線（0 到 1）開始，依次用每塊平板裁剪它。</translation>
    </message>
    <message>
        <source>This slab is the band between the box&apos;s edges at %1 and %2.</source>
        <translation>這塊平板就是包圍盒 %1 和 %2 兩條邊之間的區域。</translation>
    </message>
    <message>
        <source>No hit: the ray runs along the slab, and not inside it.</source>
        <translation>未命中：射線與平板平行，而且不在平板內。</translation>
    </message>
    <message>
        <source>The ray runs along the slab, inside it, so nothing is cut off.</source>
        <translation>射線與平板平行，而且在平板內，不用裁剪。</translation>
    </message>
    <message>
        <source>The ray&apos;s line crosses those edges at %1 and %2 of its way.</source>
        <translation>射線所在的直線分別在全程的 %1 和 %2 處穿過這兩條邊。</translation>
    </message>
    <message>
        <source>No hit: it would enter at %1 but has left by %2, so nothing of the ray is in both slabs.</source>
        <translation>未命中：要到 %1 才進入，可在 %2 就已離開，射線沒有哪一段同時位於兩塊平板內。</translation>
    </message>
    <message>
        <source>Keep the latest entry and the earliest exit. The ray is left from %1 to %2.</source>
        <translation>取最晚的進入和最早的離開，射線還剩 %1 到 %2 這一段。</translation>
    </message>
    <message>
        <source>A·t² + B·t + C from t = 0 to 1: below 0 inside the circle</source>
        <translation>A·t² + B·t + C（t 從 0 到 1）：小於 0 即在圓內</translation>
    </message>
    <message>
        <source>Measure from the center. At the fraction t, the ray is at m + move · t.</source>
        <translation>以圓心為原點。走到比例 t 時，射線位於 m + move · t。</translation>
    </message>
    <message>
        <source>It is on the circle where that is one radius long. Squared, this is A·t² + B·t + C = 0.</source>
        <translation>這個向量的長度等於半徑時，點就在圓上。兩邊平方，得到 A·t² + B·t + C = 0。</translation>
    </message>
    <message>
        <source>No hit: the discriminant is not above 0, so the ray&apos;s line never gets inside the circle.</source>
        <translation>未命中：判別式不大於 0，射線所在的直線進不了圓。</translation>
    </message>
    <message>
        <source>The discriminant is above 0, so there are two roots: where the line goes in, and where it comes out.</source>
        <translation>判別式大於 0，方程有兩個根：直線進入圓和離開圓的位置。</translation>
    </message>
    <message>
        <source>The lesser root, %1, is where it goes in.</source>
        <translation>較小的根 %1 就是進入的位置。</translation>
    </message>
    <message>
        <source>No hit: that is behind the ray&apos;s start or past its end.</source>
        <translation>未命中：這個位置在射線的起點之前，或終點之後。</translation>
    </message>
    <message>
        <source>The gray shape is all that b sweeps on its way. Find the first moment t at which b meets a.</source>
        <translation>灰色區域是 b 一路掃過的範圍。要找的是 b 最早碰到 a 的時刻 t。</translation>
    </message>
    <message>
        <source>Hit: the time of impact is %1, and the normal is %2.</source>
        <translation>碰撞：發生在 t = %1 時，法線是 %2。</translation>
    </message>
    <message>
        <source>GJK gives a gap of %1 px. All of a lies behind the dashed line.</source>
        <translation>GJK 算出間隙為 %1 像素。a 整個都在虛線的另一側。</translation>
    </message>
    <message>
        <source>No hit: b does not come any nearer to that line.</source>
        <translation>未碰撞：b 並沒有向這條線靠近。</translation>
    </message>
    <message>
        <source>Over its whole move, b comes %1 px nearer to that line.</source>
        <translation>走完全程，b 會向這條線靠近 %1 像素。</translation>
    </message>
    <message>
        <source>So it can safely go on to the line, which it reaches at t = %1.</source>
        <translation>所以可以放心地把它推進到這條線上，此時 t = %1。</translation>
    </message>
    <message>
        <source>No hit: the move ends before b gets past that line.</source>
        <translation>未碰撞：b 還沒越過這條線，移動就結束了。</translation>
    </message>
    <message>
        <source>The difference a − b, and the origin</source>
        <translation>閔考斯基差 a − b 與原點</translation>
    </message>
    <message>
        <source>Hit: the shortest way out moves b by %1 px along %2.</source>
        <translation>碰撞：最小平移向量是把 b 沿 %2 移動 %1 像素。</translation>
    </message>
    <message>
        <source>Hit: moving b by %1 px along %2 parts these two pieces. The whole shapes may need more.</source>
        <translation>碰撞：把 b 沿 %2 移動 %1 像素，就能分開這兩個凸塊。分開完整的形狀可能需要更遠。</translation>
    </message>
    <message>
        <source>The boxes of “%1” and “%2” overlap, so this pair goes on to the exact test.</source>
        <translation>「%1」和「%2」的包圍盒重疊，這一對交給精細階段。</translation>
    </message>
    <message>
        <source>The boxes of “%1” and “%2” do not overlap.</source>
        <translation>「%1」和「%2」的包圍盒不重疊。</translation>
    </message>
    <message>
        <source>Done. Pairs found: %1. Tests made: %2. Possible pairs: %3.</source>
        <translation>完成。找到 %1 對，比較了 %2 次；兩兩組合共有 %3 對。</translation>
    </message>
    <message>
        <source>Only the first %1 sprites are stepped through.</source>
        <translation>只示範前 %1 個精靈。</translation>
    </message>
    <message>
        <source>Test each box against every later one. Twice the boxes take four times the tests.</source>
        <translation>每個包圍盒都與它後面的每一個比較。數量翻倍，比較次數就變成四倍。</translation>
    </message>
    <message>
        <source>Cells that small would be too many, so they are %1 px.</source>
        <translation>單元這麼小，數量會過多，所以改用 %1 像素。</translation>
    </message>
    <message>
        <source>Cut the world into cells of %1 px. Only boxes that share a cell can overlap.</source>
        <translation>把世界劃分成 %1 像素見方的單元。只有同處一個單元的包圍盒才可能重疊。</translation>
    </message>
    <message>
        <source>Enter this box in each cell that it reaches into: %1 in all.</source>
        <translation>把這個包圍盒登記到它覆蓋的每個單元裡，共 %1 個。</translation>
    </message>
    <message>
        <source>Sort the boxes by their left edges, and sweep a line across them from left to right.</source>
        <translation>把包圍盒按左邊界排序，再用一條掃描線從左掃到右。</translation>
    </message>
    <message>
        <source>“%1” starts at x = %2.</source>
        <translation>「%1」從 x = %2 開始。</translation>
    </message>
    <message>
        <source>It is %1 px wide, so it ends at x = %2.</source>
        <translation>它寬 %1 像素，所以到 x = %2 結束。</translation>
    </message>
    <message>
        <source>No hit: “%1” ends at %2, and “%3” only starts at %4.</source>
        <translation>未碰撞：「%1」到 %2 就結束了，而「%3」從 %4 才開始。</translation>
    </message>
    <message>
        <source>“%1” ends at %2, past the start of “%3” at %4, so go on.</source>
        <translation>「%1」到 %2 結束，越過了「%3」的起點 %4，繼續。</translation>
    </message>
    <message>
        <source>Hit: the x ranges overlap. The test never looked at y.</source>
        <translation>碰撞：x 範圍重疊。這項偵測完全沒有看 y。</translation>
    </message>
    <message>
        <source>The box of “%1” is its frame, cut down to whole pixels: left, top, right, bottom.</source>
        <translation>「%1」的包圍盒就是它的圖片範圍，截斷為整數：左、上、右、下。</translation>
    </message>
    <message>
        <source>What both cover starts at the greater of the left edges, %1 and %2.</source>
        <translation>公共部分的起點，是兩條左邊界 %1 和 %2 中較大的那個。</translation>
    </message>
    <message>
        <source>It ends at the lesser of the right edges, %1 and %2.</source>
        <translation>終點是兩條右邊界 %1 和 %2 中較小的那個。</translation>
    </message>
    <message>
        <source>No hit: from %1 to %2 there is no room, so the boxes share nothing.</source>
        <translation>未碰撞：從 %1 到 %2 是空區間，兩個包圍盒沒有公共部分。</translation>
    </message>
    <message>
        <source>On this axis they share the %3 px from %1 to %2, so go on.</source>
        <translation>在這條軸上，從 %1 到 %2 的 %3 像素是公共的，繼續。</translation>
    </message>
    <message>
        <source>The same on y: the greater of the top edges, %1 and %2.</source>
        <translation>y 方向同理：取兩條上邊界 %1 和 %2 中較大的。</translation>
    </message>
    <message>
        <source>And the lesser of the bottom edges, %1 and %2.</source>
        <translation>再取兩條下邊界 %1 和 %2 中較小的。</translation>
    </message>
    <message>
        <source>Hit: the boxes share %1 × %2 px, whether or not there is art in it.</source>
        <translation>碰撞：兩個包圍盒有 %1 × %2 像素的公共部分，不管那裡有沒有圖像。</translation>
    </message>
    <message>
        <source>The radius of “%1” is half the longer side of its frame: %2.</source>
        <translation>「%1」的半徑取圖片長邊的一半：%2。</translation>
    </message>
    <message>
        <source>The center of “%1” lies one radius right of its top-left corner, and one below.</source>
        <translation>從「%1」的左上角向右、向下各量一個半徑，就是它的圓心。</translation>
    </message>
    <message>
        <source>dx is the way from one center to the other in x: one side of a right triangle.</source>
        <translation>dx 是兩個圓心在 x 方向的差，也就是直角三角形的一條直角邊。</translation>
    </message>
    <message>
        <source>dy is the way in y: the other side.</source>
        <translation>dy 是 y 方向的差，即另一條直角邊。</translation>
    </message>
    <message>
        <source>By Pythagoras the long side is √(%1² + %2²) = %3.</source>
        <translation>根據畢氏定理，斜邊是 √(%1² + %2²) = %3。</translation>
    </message>
    <message>
        <source>The radii add up to %1. The circles overlap while the second center is within that reach of the first.</source>
        <translation>半徑和是 %1。只要第二個圓心落在第一個圓心的這個範圍內，兩圓就重疊。</translation>
    </message>
    <message>
        <source>Is the distance, %1, less than the sum of the radii, %2?</source>
        <translation>圓心距 %1 是否小於半徑和 %2？</translation>
    </message>
    <message>
        <source>Their squares, %1 and %2, compare the same way, and need no square root.</source>
        <translation>改為比較它們的平方 %1 和 %2，結果相同，還省去了開方。</translation>
    </message>
    <message>
        <source>Hit: the centers are closer than the sum of the radii.</source>
        <translation>碰撞：圓心距小於半徑和。</translation>
    </message>
    <message>
        <source>No hit: the centers are no closer than the sum of the radii.</source>
        <translation>未碰撞：圓心距不小於半徑和。</translation>
    </message>
    <message>
        <source>A round shape counts as its center or its middle line here. The radius comes in at the end.</source>
        <translation>這裡把圓看作圓心，把膠囊體看作中軸線，半徑留到最後再算。</translation>
    </message>
    <message>
        <source>The support points: p is the farthest corner of a in that direction, and q the farthest of b against it.</source>
        <translation>求支撐點：p 是 a 在這個方向上最遠的頂點，q 是 b 在反方向上最遠的頂點。</translation>
    </message>
    <message>
        <source>So p − q is the farthest point of the whole difference that way, found without building it.</source>
        <translation>於是 p − q 就是整個閔考斯基差在這個方向上最遠的點，而我們並不需要構造閔考斯基差。</translation>
    </message>
    <message>
        <source>No hit: they only touch.</source>
        <translation>未碰撞：兩者只是接觸。</translation>
    </message>
    <message>
        <source>No hit: the gap is %1 px.</source>
        <translation>未碰撞：間隙為 %1 像素。</translation>
    </message>
    <message>
        <source>Start with any point of the difference. From there GJK walks toward the origin.</source>
        <translation>從閔考斯基差上任意一點開始，GJK 會由此一步步逼近原點。</translation>
    </message>
    <message>
        <source>The simplex holds the origin, so the difference does too.</source>
        <translation>單純形包含原點，所以閔考斯基差也包含原點。</translation>
    </message>
    <message>
        <source>v is the simplex&apos;s nearest point to the origin, %1 px away. Corners that it does not need are dropped.</source>
        <translation>v 是單純形上離原點最近的點，距離 %1 像素。用不到的頂點被丟棄。</translation>
    </message>
    <message>
        <source>v is the simplex&apos;s nearest point to the origin, %1 px away.</source>
        <translation>v 是單純形上離原點最近的點，距離 %1 像素。</translation>
    </message>
    <message>
        <source>Search from there in the direction of the origin.</source>
        <translation>從這裡朝著原點的方向搜索。</translation>
    </message>
    <message>
        <source>w gets no farther that way than v does. So v is the nearest point of all.</source>
        <translation>在這個方向上，w 並不比 v 走得更遠，所以 v 就是整個閔考斯基差上最近的點。</translation>
    </message>
    <message>
        <source>w gets %1 px farther that way than v, so it joins the simplex.</source>
        <translation>在這個方向上，w 比 v 多走了 %1 像素，把它加入單純形。</translation>
    </message>
    <message>
        <source>Hit: there is no gap. EPA goes on from this simplex, and finds the depth.</source>
        <translation>碰撞：沒有間隙。EPA 會從這個單純形接著求出穿透深度。</translation>
    </message>
    <message>
        <source>Hit: the distance, %1, is less than the radii, %2.</source>
        <translation>碰撞：距離 %1 小於半徑和 %2。</translation>
    </message>
    <message>
        <source>This edge of the polygon is the nearest to the origin, %1 px away. The depth is at least that.</source>
        <translation>多邊形的這條邊離原點最近，距離 %1 像素。穿透深度至少有這麼大。</translation>
    </message>
    <message>
        <source>Search outward from that edge.</source>
        <translation>沿這條邊的法線向外搜索。</translation>
    </message>
    <message>
        <source>Nothing lies beyond the edge, so it is on the outline of the difference.</source>
        <translation>這條邊之外再沒有別的點，說明它就在閔考斯基差的輪廓上。</translation>
    </message>
    <message>
        <source>w lies %1 px beyond the edge, so the polygon grows to take it in.</source>
        <translation>w 在這條邊之外 %1 像素，把多邊形擴展到 w。</translation>
    </message>
    <message>
        <source>GJK ends with a simplex that holds the origin. EPA grows it until it meets the outline of the difference.</source>
        <translation>GJK 結束時，單純形包含原點。EPA 不斷擴展它，直到碰上閔考斯基差的輪廓。</translation>
    </message>
    <message>
        <source>GJK ends %1 px short of the origin, so there is nothing for EPA to grow. Drag the two deeper into each other.</source>
        <translation>GJK 停在離原點 %1 像素的地方，EPA 無從擴展。請把兩者拖得再深一些。</translation>
    </message>
    <message>
        <source>The arrow from a corner of b to a corner of a is %1. Drawn from the origin, it gives a point.</source>
        <translation>從 b 的頂點指向 a 的頂點的向量是 %1。把它的起點移到原點，就得到一個點。</translation>
    </message>
    <message>
        <source>Subtract every point of b from every point of a. Where the two share a point, one result is the origin.</source>
        <translation>用 a 的每個點減去 b 的每個點。只要兩者有公共點，結果中就有原點。</translation>
    </message>
    <message>
        <source>The hull of those points is the Minkowski difference. Dragging a sprite moves it, and never changes its shape.</source>
        <translation>這些點的凸包就是閔考斯基差。拖曳精靈只會讓它平移，不會改變它的形狀。</translation>
    </message>
    <message>
        <source>A round shape is a point or a line, grown by its radius. So the difference grows by %1.</source>
        <translation>圓和膠囊體是點或線段按半徑外擴而成的，所以閔考斯基差也要外擴 %1。</translation>
    </message>
    <message>
        <source>The origin is %1 px inside the outline. That is the depth of the overlap.</source>
        <translation>原點在輪廓內 %1 像素處，這就是穿透深度。</translation>
    </message>
    <message>
        <source>The origin is %1 px outside the outline. That is the gap between the two.</source>
        <translation>原點在輪廓外 %1 像素處，這就是兩者的間隙。</translation>
    </message>
    <message>
        <source>Laid around a, it holds every place of b&apos;s center at which they hit. The error map draws just this, for the pixels and for a cheap test.</source>
        <translation>把它套在 a 周圍，b 的中心落在其中就會碰撞。誤差圖就是分別按像素和按某種簡單偵測畫出這個區域，再加以對比。</translation>
    </message>
    <message>
        <source>Hit: the origin is inside the difference.</source>
        <translation>碰撞：原點在閔考斯基差內部。</translation>
    </message>
    <message>
        <source>No hit: the origin is not inside the difference.</source>
        <translation>未碰撞：原點不在閔考斯基差內部。</translation>
    </message>
    <message>
        <source>The bits, enlarged</source>
        <translation>放大後的各個位元</translation>
    </message>
    <message>
        <source>Each sprite has a mask: a bit for each pixel, which is 1 where the art is opaque.</source>
        <translation>每個精靈都有一張遮罩：一個像素對應一個位元，不透明處為 1。</translation>
    </message>
    <message>
        <source>No hit: the masks&apos; bounds share no pixel, so no bit needs a look.</source>
        <translation>未碰撞：兩張遮罩的範圍沒有交集，一個位元都不用看。</translation>
    </message>
    <message>
        <source>Only the %1 × %2 pixels in both masks&apos; bounds can hit.</source>
        <translation>只有兩張遮罩範圍相交的 %1 × %2 個像素才可能碰撞。</translation>
    </message>
    <message>
        <source>Hit: in row %1 both have a 1 in the same place. ANDs needed: %2.</source>
        <translation>碰撞：在 y = %1 處，兩者有同一位都是 1。共做了 %2 次位元 AND。</translation>
    </message>
    <message>
        <source>One AND tests 32 pixels of row %1. No place has a 1 in both, so go on.</source>
        <translation>一次位元 AND就能比較 y = %1 處的 32 個像素。沒有哪一位同時為 1，繼續。</translation>
    </message>
    <message>
        <source>No hit: every AND gave 0. ANDs needed: %1.</source>
        <translation>未碰撞：%1 次位元 AND的結果全是 0。</translation>
    </message>
    <message>
        <source>By Pythagoras this is the square of the distance, %1. Its root is never needed.</source>
        <translation>根據畢氏定理，這是圓心距 %1 的平方。全程都不需要開方。</translation>
    </message>
    <message>
        <source>Hit: the squared distance, %1, is less than the squared reach, %2.</source>
        <translation>碰撞：圓心距的平方 %1 小於半徑和的平方 %2。</translation>
    </message>
    <message>
        <source>No hit: the squared distance, %1, is not less than the squared reach, %2.</source>
        <translation>未碰撞：圓心距的平方 %1 不小於半徑和的平方 %2。</translation>
    </message>
    <message>
        <source>Start at the circle&apos;s center, and look for the rectangle&apos;s nearest point.</source>
        <translation>從圓心出發，尋找矩形上離它最近的點。</translation>
    </message>
    <message>
        <source>Turn the center back about the rectangle. In these coordinates, the rectangle is upright.</source>
        <translation>把圓心繞矩形中心反向旋轉。在這個座標系裡，矩形是軸對齊的。</translation>
    </message>
    <message>
        <source>%1 lies between the edges at %2 and %3, so it stays.</source>
        <translation>%1 在 %2 和 %3 兩條邊之間，保持不變。</translation>
    </message>
    <message>
        <source>%1 lies outside the edges at %2 and %3, so it moves to the nearer one.</source>
        <translation>%1 在 %2 和 %3 兩條邊之外，把它限制到較近的那條邊上。</translation>
    </message>
    <message>
        <source>No point of the rectangle is nearer to the center than this one, at %1 px.</source>
        <translation>這就是矩形上離圓心最近的點，距離 %1 像素。</translation>
    </message>
    <message>
        <source>Hit: the distance, %1, is less than the radius, %2.</source>
        <translation>碰撞：距離 %1 小於半徑 %2。</translation>
    </message>
    <message>
        <source>No hit: the distance, %1, is not less than the radius, %2.</source>
        <translation>未碰撞：距離 %1 不小於半徑 %2。</translation>
    </message>
    <message>
        <source>Send a ray to the right from the center of “%1”. Each edge that it crosses takes it in or out.</source>
        <translation>從「%1」的中心向右發出一條射線。每穿過一條邊，它就進或出一次。</translation>
    </message>
    <message>
        <source>An end on the ray&apos;s line counts as above it, so that a vertex is not counted twice. Skip this edge.</source>
        <translation>正好落在射線所在直線上的端點算作在它上方，這樣頂點就不會被數兩次。跳過這條邊。</translation>
    </message>
    <message>
        <source>Both ends of this edge are on the same side of the ray&apos;s line. Skip it.</source>
        <translation>這條邊的兩端在射線所在直線的同一側，跳過。</translation>
    </message>
    <message>
        <source>This edge crosses the ray&apos;s line, at x = %1.</source>
        <translation>這條邊與射線所在的直線相交於 x = %1。</translation>
    </message>
    <message>
        <source>That is right of the point, so the ray crosses it. Count it.</source>
        <translation>交點在起點的右側，射線確實穿過了它，計數加一。</translation>
    </message>
    <message>
        <source>That is behind the ray&apos;s start, so it does not count.</source>
        <translation>交點在射線起點的後方，不計數。</translation>
    </message>
    <message>
        <source>Inside: the count of crossings, %1, is odd.</source>
        <translation>在內部：穿過了 %1 條邊，是奇數。</translation>
    </message>
    <message>
        <source>Outside: the count of crossings, %1, is even.</source>
        <translation>在外部：穿過了 %1 條邊，是偶數。</translation>
    </message>
    <message>
        <source>They do not overlap, so there is nothing to respond to. Drag one into the other.</source>
        <translation>兩者沒有重疊，無需響應。請把其中一個拖進另一個。</translation>
    </message>
    <message>
        <source>They overlap by %1 px. The normal is the direction of b&apos;s shortest way out.</source>
        <translation>穿透深度是 %1 像素。法線就是 b 最快脫離的方向。</translation>
    </message>
    <message>
        <source>b is not moving inward, so its velocity stays. Turning it here is what makes sprites stick.</source>
        <translation>b 沒有向內運動，速度保持不變。如果這時也讓它轉向，精靈就會卡住。</translation>
    </message>
    <message>
        <source>Along the normal b&apos;s speed is %1. Below 0 means that it moves inward.</source>
        <translation>b 沿法線方向的速度是 %1，小於 0 表示它在向內運動。</translation>
    </message>
    <message>
        <source>This is the part of the velocity that points into the surface. The rest runs along it.</source>
        <translation>這是速度中指向表面內部的分量，其餘的分量與表面平行。</translation>
    </message>
    <message>
        <source>Taking that part away twice mirrors it: b leaves with %1, as fast as it came.</source>
        <translation>把這個分量減去兩次就是鏡面反射：b 以 %1 離開，速率不變。</translation>
    </message>
    <message>
        <source>Taking that part away leaves %1: b slides along the surface.</source>
        <translation>減去這個分量後剩下 %1：b 沿著表面滑動。</translation>
    </message>
    <message>
        <source>The normal times the depth is the way out, or minimum translation vector.</source>
        <translation>法線乘以穿透深度，就是最小平移向量（MTV）。</translation>
    </message>
    <message>
        <source>Moved by that, b only touches a.</source>
        <translation>按該向量平移後，b 與 a 就只是接觸了。</translation>
    </message>
    <message>
        <source>“%1” does not have the response Impulse, so it is infinitely heavy.</source>
        <translation>「%1」的響應不是「衝量」，所以它的質量視為無窮大。</translation>
    </message>
    <message>
        <source>First part them. If both can move, each goes half the way.</source>
        <translation>先把兩者分開。如果都能移動，就各退一半。</translation>
    </message>
    <message>
        <source>They are not closing on each other, so both velocities stay.</source>
        <translation>兩者並沒有相互靠近，速度都保持不變。</translation>
    </message>
    <message>
        <source>Along the normal they close at %1 px a tick.</source>
        <translation>沿法線方向，兩者每邏輯影格靠近 %1 像素。</translation>
    </message>
    <message>
        <source>The restitution, %1, is the share of that speed at which they will part: 1 is elastic, and 0 is clay.</source>
        <translation>恢復係數 %1 是分開速度與靠近速度之比：1 是完全彈性，0 則像泥團。</translation>
    </message>
    <message>
        <source>The inverse of a mass says how easily it is moved. A wall&apos;s is 0.</source>
        <translation>質量的倒數表示物體有多容易被推動，牆的是 0。</translation>
    </message>
    <message>
        <source>b gets this impulse, and a its opposite. Each one&apos;s velocity changes by it, divided by its mass.</source>
        <translation>b 受到這個衝量，a 受到反向的衝量。各自的速度變化量等於衝量除以質量。</translation>
    </message>
    <message>
        <source>a leaves with %1, and b with %2.</source>
        <translation>a 以 %1 離開，b 以 %2 離開。</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>邊</translation>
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
        <translation>重疊量</translation>
    </message>
    <message>
        <source>Convex shapes are apart if their shadows on some line do not overlap. Lines to try: %1.</source>
        <translation>只要在某條軸上的投影不重疊，兩個凸形就是分離的。共有 %1 條軸要試。</translation>
    </message>
    <message>
        <source>The edge %1 gives an axis at right angles to it.</source>
        <translation>與邊 %1 垂直的方向就是一條候選軸。</translation>
    </message>
    <message>
        <source>A round end has no edge. It gives the axis from its center through the other&apos;s nearest corner or center.</source>
        <translation>圓弧沒有邊。它的候選軸是圓心與對方最近的頂點或圓心的連線。</translation>
    </message>
    <message>
        <source>Project a onto the axis: its shadow runs from %1 to %2.</source>
        <translation>把 a 投影到這條軸上，得到區間 %1 到 %2。</translation>
    </message>
    <message>
        <source>The shadow of b runs from %1 to %2.</source>
        <translation>b 的投影是 %1 到 %2。</translation>
    </message>
    <message>
        <source>No hit: the shadows are %1 px apart. One separating axis is enough.</source>
        <translation>未碰撞：兩段投影相隔 %1 像素。有一條分離軸就夠了。</translation>
    </message>
    <message>
        <source>No hit: the shadows only touch. One separating axis is enough.</source>
        <translation>未碰撞：兩段投影只是接觸。有一條分離軸就夠了。</translation>
    </message>
    <message>
        <source>b must move %1 px to clear a on this axis. That is the least so far, so keep it.</source>
        <translation>在這條軸上，b 要移動 %1 像素才能脫離 a。這是目前最小的，記下來。</translation>
    </message>
    <message>
        <source>b must move %1 px to clear a on this axis. An earlier axis needed no more.</source>
        <translation>在這條軸上，b 要移動 %1 像素才能脫離 a，並不比之前的更小。</translation>
    </message>
    <message>
        <source>Start with one node around everything. A node splits in four when it gets crowded.</source>
        <translation>從一個包住全部精靈的節點開始。節點太擠時就一分為四。</translation>
    </message>
    <message>
        <source>This box goes into the smallest node that holds all of it.</source>
        <translation>把這個包圍盒放進能完整容納它的最小節點。</translation>
    </message>
    <message>
        <source>This box lies across a dividing line, so it stays in the larger node.</source>
        <translation>這個包圍盒跨在分割線上，只能留在較大的節點裡。</translation>
    </message>
    <message>
        <source>The node is crowded, so it splits. Each box that fits into a quarter moves down.</source>
        <translation>節點太擠，一分為四。能放進某個子節點的包圍盒都移下去。</translation>
    </message>
    <message>
        <source>Go down into a quarter. Boxes of the larger nodes that reach into it, and come along: %1 of %2.</source>
        <translation>進入一個子節點。上層的 %2 個包圍盒中，有 %1 個伸進了這裡，要一起帶下來。</translation>
    </message>
    <message>
        <source>Put the boxes into ever smaller groups, each with a box around it. One test can then rule out two whole groups.</source>
        <translation>把包圍盒層層分組，每組再套一個大包圍盒。這樣比較一次就能排除整整兩組。</translation>
    </message>
    <message>
        <source>This node holds %1 boxes. Halve them along its longer side.</source>
        <translation>這個節點有 %1 個包圍盒，沿它的長邊把它們對半分開。</translation>
    </message>
    <message>
        <source>The boxes around these two groups overlap, so look into the larger group.</source>
        <translation>這兩組的包圍盒重疊，需要深入較大的一組。</translation>
    </message>
    <message>
        <source>The boxes around these two groups do not overlap. This one test rules out %1 pairs.</source>
        <translation>這兩組的包圍盒不重疊。這一次比較就排除了 %1 對。</translation>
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
        <translation>命中點</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>The point is on the outline, where the count may be odd or even. To touch is not a hit.</source>
        <translation>這個點正好在輪廓上，計數可能是奇數，也可能是偶數。接觸不算碰撞。</translation>
    </message>
    <message>
        <source>Neither sprite moves, so “%1” is lent a velocity.</source>
        <translation>兩個精靈都不動，這裡臨時給了「%1」一個速度。</translation>
    </message>
    <message>
        <source>Sprites that have no collider are left out: %1.</source>
        <translation>有 %1 個精靈沒有碰撞體，不參與偵測。</translation>
    </message>
    <message>
        <source>The line reaches the next box. It drops those that it has passed (%1), and tests those that it is still on (%2).</source>
        <translation>掃描線到達下一個包圍盒。已經掃過的 %1 個被移除；仍壓在線上的 %2 個需要比較。</translation>
    </message>
    <message>
        <source>The hull of those points is the Minkowski difference of these two pieces. That of the whole shapes, in gray, is made of one for each pair of pieces.</source>
        <translation>這些點的凸包是這兩個凸塊的閔考斯基差。每一對凸塊都有一個，合起來就是灰色區域，即完整形狀的閔考斯基差。</translation>
    </message>
    <message>
        <source>Laid around a, it holds the places of b&apos;s center at which these two pieces hit. The gray shape holds all places, and is what the error map draws.</source>
        <translation>把它套在 a 周圍，b 的中心落在其中時，這兩個凸塊就會碰撞。灰色區域是所有會碰撞的位置，誤差圖畫的就是它。</translation>
    </message>
    <message>
        <source>“%1” is not a circle, so a circle around it stands in.</source>
        <translation>「%1」不是圓，這裡用包住它的圓代替。</translation>
    </message>
    <message>
        <source>“%1” is not an upright rectangle, so its bounding box stands in.</source>
        <translation>「%1」不是軸對齊的矩形，這裡用它的包圍盒代替。</translation>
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
        <translation>碰撞：兩個包圍盒在 x 和 y 方向都重疊。</translation>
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
        <translation>未碰撞：兩個包圍盒相距 %1 像素。</translation>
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
        <source>Both sprites have the same x</source>
        <translation>兩個精靈的 x 相同</translation>
    </message>
    <message>
        <source>A box needs a width and a height</source>
        <translation>包圍盒的寬和高都不能為 0</translation>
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
        <translation>未碰撞：截斷取整後，有一個包圍盒是空的。</translation>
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
        <translation>此方法不看高度，而兩個精靈一上一下。</translation>
    </message>
    <message>
        <source>This test ignores rotation and flips.</source>
        <translation>此方法忽略旋轉和翻轉。</translation>
    </message>
    <message>
        <source>Cutting the boxes down to whole pixels moved their edges.</source>
        <translation>包圍盒的座標被截斷取整，邊的位置變了。</translation>
    </message>
    <message>
        <source>A collider covers more than the art does here.</source>
        <translation>此處碰撞體比圖像大。</translation>
    </message>
    <message>
        <source>The art reaches outside its colliders here.</source>
        <translation>此處圖像超出了碰撞體。</translation>
    </message>
    <message>
        <source>A collider reaches outside its frame.</source>
        <translation>有碰撞體超出了圖片的範圍。</translation>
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
    <message>
        <source>Does the right sprite start before the left one ends?</source>
        <translation>右側精靈的左邊界是否小於左側精靈的右邊界？</translation>
    </message>
    <message>
        <source>On x, is the greater left before the lesser right?</source>
        <translation>x 方向：較大的左邊界是否小於較小的右邊界？</translation>
    </message>
    <message>
        <source>On y, is the greater top before the lesser bottom?</source>
        <translation>y 方向：較大的上邊界是否小於較小的下邊界？</translation>
    </message>
    <message>
        <source>Is the distance less than the sum of radii?</source>
        <translation>圓心距是否小於半徑和？</translation>
    </message>
    <message>
        <source>Are the shapes&apos; cores closer than their radii?</source>
        <translation>去掉半徑後，兩個形狀的距離是否小於半徑和？</translation>
    </message>
    <message>
        <source>On axis %1, does each shadow start before the other ends?</source>
        <translation>兩段投影在軸 %1 上是否重疊？</translation>
    </message>
    <message>
        <source>Is the overlap deeper than a mere touch?</source>
        <translation>兩者是否真的重疊，而不只是接觸？</translation>
    </message>
    <message>
        <source>Is the gap between them below zero?</source>
        <translation>兩者的間隙是否小於零？</translation>
    </message>
    <message>
        <source>Do they share at least one pixel?</source>
        <translation>兩者是否至少共有一個像素？</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>A hitbox lands. It may reach past the art.</source>
        <translation>攻擊框命中。攻擊框可以超出圖像。</translation>
    </message>
    <message>
        <source>A polyline has no area, so it covers no pixel.</source>
        <translation>折線沒有面積，不涵蓋任何像素。</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>right one&apos;s x</source>
        <translation>右側精靈的 x</translation>
    </message>
    <message>
        <source>left one&apos;s x</source>
        <translation>左側精靈的 x</translation>
    </message>
    <message>
        <source>its width</source>
        <translation>它的寬度</translation>
    </message>
    <message>
        <source>left one&apos;s end</source>
        <translation>左側精靈的右端</translation>
    </message>
    <message>
        <source>one&apos;s x</source>
        <translation>一個的 x</translation>
    </message>
    <message>
        <source>the other&apos;s x</source>
        <translation>另一個的 x</translation>
    </message>
    <message>
        <source>shorter side</source>
        <translation>短邊</translation>
    </message>
    <message>
        <source>greater left</source>
        <translation>較大的左邊界</translation>
    </message>
    <message>
        <source>lesser right</source>
        <translation>較小的右邊界</translation>
    </message>
    <message>
        <source>greater top</source>
        <translation>較大的上邊界</translation>
    </message>
    <message>
        <source>lesser bottom</source>
        <translation>較小的下邊界</translation>
    </message>
    <message>
        <source>center distance</source>
        <comment>of circles</comment>
        <translation>圓心距</translation>
    </message>
    <message>
        <source>sum of radii</source>
        <translation>半徑和</translation>
    </message>
    <message>
        <source>distance of cores</source>
        <translation>中軸間距</translation>
    </message>
    <message>
        <source>later start</source>
        <translation>較大的起點</translation>
    </message>
    <message>
        <source>earlier end</source>
        <translation>較小的終點</translation>
    </message>
    <message>
        <source>a mere touch</source>
        <translation>恰好接觸</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>穿透深度</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>間隙</translation>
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
        <translation>一個精靈位於另一個的凹處，而這種偵測把凹處也算了進去。</translation>
    </message>
    <message>
        <source>Do the shadows overlap on all axes, even this one?</source>
        <translation>每條軸上的投影都重疊嗎？重疊最少的一條：</translation>
    </message>
    <message>
        <source>Do the shadows overlap on the axis shown?</source>
        <translation>在圖中這條軸上，兩段投影是否重疊？</translation>
    </message>
    <message>
        <source>The boxes overlap only where the sprites leave them empty.</source>
        <translation>兩個包圍盒只有空白處重疊。</translation>
    </message>
    <message>
        <source>The radius is half the sprite&apos;s longer side, so the circle takes in empty space.</source>
        <translation>半徑取的是精靈長邊的一半，把空白處也圈了進去。</translation>
    </message>
    <message>
        <source>A sprite is not square, and this test then puts its circle off center.</source>
        <translation>精靈的寬高不等時，此方法的圓心會偏離精靈中心。</translation>
    </message>
    <message>
        <source>A sprite reaches outside its circle.</source>
        <translation>精靈超出了偵測用的圓。</translation>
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
        <translation>最小平移向量 %1</translation>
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
        <translation>使用圓形碰撞體</translation>
    </message>
    <message>
        <source>Rectangular Bound</source>
        <translation>使用矩形碰撞體</translation>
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
        <source>Drag to insert a vertex.</source>
        <translation>拖曳以插入頂點。</translation>
    </message>
    <message>
        <source>first contact at t = %1</source>
        <translation>首次碰撞於 t = %1</translation>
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
        <translation>輪廓自我相交。</translation>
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
        <translation>依序按一下各頂點。再按一次起點或按 Enter：完成。退格鍵：收回一個點。</translation>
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
        <translation>圖片內的 X 座標</translation>
    </message>
    <message>
        <source>Y in the frame</source>
        <translation>圖片內的 Y 座標</translation>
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
        <translation>邏輯影格</translation>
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
        <translation>按一下事件可跳到它發生的邏輯影格。</translation>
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
        <source>This frame only</source>
        <translation>僅目前影格</translation>
    </message>
    <message>
        <source>Cut into convex pieces</source>
        <translation>切成凸塊</translation>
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
        <source>Select a sprite with an image: a plain shape is its own collider.</source>
        <translation>請選取有圖片的精靈：純形狀本身就是碰撞體。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」不是數字。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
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
        <source>Note</source>
        <translation>解說</translation>
    </message>
    <message>
        <source>This scene has no note. Write one with Edit &gt; Scene Note.</source>
        <translation>此場景沒有解說。可透過「編輯 &gt; 場景解說」來撰寫。</translation>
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
        <translation>告訴學生做什麼、觀察什麼</translation>
    </message>
    <message>
        <source>Scene Note</source>
        <translation>場景解說</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>Velocity in %1, pixels a tick</source>
        <translation>%1 方向的速度（像素/邏輯影格）</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Move in %1 while W, A, S or D is held, pixels a tick</source>
        <translation>按住 W、A、S、D 時在 %1 方向的移動量（像素/邏輯影格）</translation>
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
        <translation>無反應</translation>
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
        <translation>播放時顯示動畫</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>動畫名稱</translation>
    </message>
    <message>
        <source>Named animation</source>
        <translation>具名動畫</translation>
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
        <translation>間隔（邏輯影格）</translation>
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
        <translation>碰撞開始時暫停多少個邏輯影格</translation>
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
        <translation>邊距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間距</translation>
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
        <translation>一個填滿整張圖片的矩形</translation>
    </message>
    <message>
        <source>One circle as wide as the frame</source>
        <translation>一個與圖片同寬的圓</translation>
    </message>
    <message>
        <source>Fit…</source>
        <translation>擬合…</translation>
    </message>
    <message>
        <source>Fit colliders to the art</source>
        <translation>依圖像擬合碰撞體</translation>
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
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Tick %1 · the end</source>
        <translation>邏輯影格 %1 · 已結束</translation>
    </message>
    <message>
        <source>Tick %1 · frozen by a hit</source>
        <translation>邏輯影格 %1 · 因碰撞暫停</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>邏輯影格 %1</translation>
    </message>
    <message>
        <source>decides</source>
        <translation>決定結果</translation>
    </message>
    <message>
        <source>Copy as Code</source>
        <translation>複製為程式碼</translation>
    </message>
    <message>
        <source>Select a sprite, or two, to see whether they hit and why.</source>
        <translation>選取一個或兩個精靈，查看它們是否碰撞以及原因。</translation>
    </message>
    <message>
        <source>A new scene of moving shapes, to try how Graze keeps up. View &gt; Spatial Index shows the work it does.</source>
        <translation>新增一個滿是移動形狀的場景，試試 Graze 的效能。「檢視 &gt; 空間索引」可顯示它的運算量。</translation>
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
        <translation>場景解說…</translation>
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
        <source>Contacts as a table</source>
        <translation>碰撞清單</translation>
    </message>
    <message>
        <source>A row for each hit, for a spreadsheet.</source>
        <translation>每處碰撞一列，可用試算表開啟。</translation>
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
        <source>Place the tool&apos;s shape</source>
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
        <translation>告訴你兩個精靈是否碰撞、為什麼，各種簡易偵測的誤差有多大，以及哪種碰撞體更合適。</translation>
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
        <translation>縮放至全部內容</translation>
    </message>
    <message>
        <source>Fit Selection</source>
        <translation>縮放至選取範圍</translation>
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
        <translation>單步前進</translation>
    </message>
    <message>
        <source>One Tick Back</source>
        <translation>單步後退</translation>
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
        <source>&amp;Don&apos;t Save</source>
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
        <translation>Graze 上次結束時沒有儲存這些內容。還原用的複本建立於 %1。</translation>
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
    <message>
        <source>Nothing hits. Sprites without a collider: %1. Press 5 to test their pixels.</source>
        <translation>沒有碰撞。有 %1 個精靈沒有碰撞體，按 5 可偵測它們的像素。</translation>
    </message>
    <message>
        <source>These are the values at the start. A change stops the run.</source>
        <translation>這裡是開始時的值。修改會停止播放。</translation>
    </message>
    <message>
        <source>%1 across, %2 down.
The image is %3 × %4.</source>
        <translation>橫向 %1 格，縱向 %2 格。
圖片大小為 %3 × %4。</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) selected. These are the values of “%1”; a change goes to all.</source>
        <translation>
            <numerusform>已選取 %n 個精靈。這裡是「%1」的值，變更會套用到全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hitboxes now ignore each other, and so do hurtboxes. Edit &gt; Collision Layers changes that.</source>
        <translation>攻擊框之間、受擊框之間現在互不碰撞。可在「編輯 &gt; 碰撞層」中變更。</translation>
    </message>
    <message>
        <source>Can hit</source>
        <translation>可碰撞</translation>
    </message>
    <message>
        <source>Frame count</source>
        <translation>影格數</translation>
    </message>
    <message>
        <source>Bring another sprite near this one, or duplicate it with Ctrl+D, to see whether they hit.</source>
        <translation>把另一個精靈移到它附近，或按 Ctrl+D 建立複本，即可查看兩者是否碰撞。</translation>
    </message>
    <message>
        <source>That file cannot be replaced.</source>
        <translation>不能覆寫這個檔案。</translation>
    </message>
    <message>
        <source>The scene could not be made.</source>
        <translation>無法產生場景。</translation>
    </message>
    <message>
        <source>Canceling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>All that Graze opens</source>
        <translation>所有支援的檔案</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新計算</translation>
    </message>
    <message>
        <source>Graze could not finish that. Save your work.</source>
        <translation>Graze 未能完成這項操作。請先儲存場景。</translation>
    </message>
    <message>
        <source>It is new, and took the colliders that its neighbors share.</source>
        <translation>新增的影格，沿用了相鄰影格共有的碰撞體。</translation>
    </message>
    <message>
        <source>It is new, and took the colliders of a frame with the same picture.</source>
        <translation>新增的影格，沿用了畫面相同的另一格的碰撞體。</translation>
    </message>
    <message>
        <source>It was repainted, and kept its colliders.</source>
        <translation>畫面重畫過，碰撞體維持不變。</translation>
    </message>
    <message>
        <source>It may have another frame&apos;s colliders.</source>
        <translation>它的碰撞體可能屬於另一格。</translation>
    </message>
    <message>
        <source>The source no longer holds this asset. Accepting that unlinks it.</source>
        <translation>來源檔裡已經沒有這個素材。確認後將取消連結。</translation>
    </message>
    <message>
        <source>Use these layers as colliders? %1</source>
        <translation>要把這些圖層當作碰撞體嗎？%1</translation>
    </message>
    <message>
        <source>They are then left out of the art, and follow what is painted on them in Aseprite.</source>
        <translation>這樣它們不再算是圖像的一部分，碰撞體會隨 Aseprite 裡畫在這些圖層上的內容更新。</translation>
    </message>
    <message>
        <source>&amp;Use as Colliders</source>
        <translation>當作碰撞體(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keep as Art</source>
        <translation>保留為圖像(&amp;K)</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>沒有加入任何內容。</translation>
    </message>
    <message>
        <source>“%1” was updated from its source.</source>
        <translation>已從來源檔更新「%1」。</translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s) were updated from their sources.</source>
        <translation>
            <numerusform>已從來源檔更新 %n 個素材。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) are new.</source>
        <translation>
            <numerusform>新增 %n 個影格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) are gone.</source>
        <translation>
            <numerusform>少了 %n 個影格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n animation(s) are gone.</source>
        <translation>
            <numerusform>少了 %n 個動畫。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) need a look.</source>
        <translation>
            <numerusform>有 %n 個影格需要複查。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>File &gt; Add brings in %n more asset(s) from there.</source>
        <translation>
            <numerusform>來源檔裡還有 %n 個素材，可用「檔案 &gt; 加入」加入。</numerusform>
        </translation>
    </message>
    <message>
        <source>No asset is linked to a source.</source>
        <translation>沒有素材連結到來源檔。</translation>
    </message>
    <message>
        <source>Reading the sources…</source>
        <translation>正在讀取來源檔…</translation>
    </message>
    <message>
        <source>The scene was not updated from its sources.</source>
        <translation>未能從來源檔更新場景。</translation>
    </message>
    <message>
        <source>Update from Sources</source>
        <translation>從來源檔更新</translation>
    </message>
    <message>
        <source>Some sources could not be read. Their assets stay as they were.</source>
        <translation>有些來源檔無法讀取，對應的素材保持不變。</translation>
    </message>
    <message>
        <source>The scene is up to date with its sources.</source>
        <translation>場景與來源檔一致，不需更新。</translation>
    </message>
    <message>
        <source>Select a sprite that has an image, to link its asset.</source>
        <translation>請先選取有圖片的精靈，再連結它的素材。</translation>
    </message>
    <message>
        <source>Link to Source</source>
        <translation>連結來源檔</translation>
    </message>
    <message>
        <source>Nothing was linked.</source>
        <translation>沒有連結任何素材。</translation>
    </message>
    <message>
        <source>Not every asset was linked.</source>
        <translation>部分素材未能連結。</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消連結</translation>
    </message>
    <message>
        <source>The shapes were not saved.</source>
        <translation>形狀未儲存。</translation>
    </message>
    <message>
        <source>Save Shapes to Tileset</source>
        <translation>將形狀儲存到圖塊集</translation>
    </message>
    <message>
        <source>The tilesets have these shapes already.</source>
        <translation>圖塊集中已經是這些形狀了。</translation>
    </message>
    <message numerus="yes">
        <source>Saved the shapes of %n tile(s) to %1.</source>
        <translation>
            <numerusform>已把 %n 個圖塊的形狀儲存到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all shapes went into the tileset exactly as they are here.</source>
        <translation>有些形狀未能原樣寫入圖塊集。</translation>
    </message>
    <message>
        <source>Discard Colliders</source>
        <translation>捨棄碰撞體</translation>
    </message>
    <message>
        <source>Accept Frame</source>
        <translation>確認此影格</translation>
    </message>
    <message>
        <source>Accept All</source>
        <translation>全部確認</translation>
    </message>
    <message>
        <source>Restore Colliders</source>
        <translation>還原碰撞體</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已刪除</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a frame</comment>
        <translation>新增</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Repainted</source>
        <translation>已重畫</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移位</translation>
    </message>
    <message>
        <source>Unsure match</source>
        <translation>配對存疑</translation>
    </message>
    <message>
        <source>Changed on both sides</source>
        <translation>兩邊都有修改</translation>
    </message>
    <message>
        <source>Not in the source</source>
        <translation>來源檔中已沒有</translation>
    </message>
    <message>
        <source>was %1</source>
        <comment>a frame&apos;s old number</comment>
        <translation>原影格 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a frame and its animation</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>what happened to a frame</comment>
        <translation>變化</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>複查</translation>
    </message>
    <message>
        <source>The frame to put them on</source>
        <translation>要放到哪個影格上</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Put on Frame</source>
        <translation>放到此影格</translation>
    </message>
    <message>
        <source>Nothing to review. When linked art changes, the frames that need a look are listed here.</source>
        <translation>沒有需要複查的內容。連結的來源檔有變化時，拿不準的影格會列在這裡。</translation>
    </message>
    <message>
        <source>The frame before and now</source>
        <translation>這個影格之前和現在的樣子</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Now, frame %1</source>
        <translation>現在（影格 %1）</translation>
    </message>
    <message>
        <source>No earlier picture</source>
        <translation>之前沒有這個影格</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>來源檔</translation>
    </message>
    <message>
        <source>Not linked: if the frames change places, the colliders stay behind.</source>
        <translation>未連結：影格的順序變了，碰撞體不會跟著走。</translation>
    </message>
    <message>
        <source>Follows %1.</source>
        <translation>跟隨 %1 更新。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>找不到 %1。</translation>
    </message>
    <message>
        <source>Link…</source>
        <translation>連結…</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新連結…</translation>
    </message>
    <message>
        <source>&amp;Image, Animation or Atlas…</source>
        <translation>圖片、動畫或圖集(&amp;I)…</translation>
    </message>
    <message>
        <source>Add Art</source>
        <translation>加入素材</translation>
    </message>
    <message>
        <source>Sprite S&amp;heet on a Grid…</source>
        <translation>格線精靈表(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Folder of Frames…</source>
        <translation>連續影格資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Add Folder of Frames</source>
        <translation>加入連續影格資料夾</translation>
    </message>
    <message>
        <source>&amp;Update from Sources</source>
        <translation>從來源檔更新(&amp;U)</translation>
    </message>
    <message>
        <source>Lin&amp;k to Source…</source>
        <translation>連結來源檔(&amp;K)…</translation>
    </message>
    <message>
        <source>U&amp;nlink</source>
        <translation>取消連結(&amp;N)</translation>
    </message>
    <message>
        <source>The scene&apos;s folder has moved to “%1”.</source>
        <translation>場景所在的資料夾已移到「%1」。</translation>
    </message>
    <message>
        <source>Save Shapes to &amp;Tileset</source>
        <translation>將形狀儲存到圖塊集(&amp;T)</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <translation>加入(&amp;D)</translation>
    </message>
    <message>
        <source>So&amp;urces</source>
        <translation>來源檔(&amp;U)</translation>
    </message>
    <message>
        <source>The source no longer has this frame. Put its colliders (%1) on another, or discard them.</source>
        <translation>來源檔裡已經沒有這個影格。可以把它的碰撞體（%1）放到另一個影格上，或者捨棄。</translation>
    </message>
    <message>
        <source>Edit This Frame</source>
        <translation>編輯此影格</translation>
    </message>
    <message>
        <source>It was added, with some remarks.</source>
        <translation>已加入。有幾點說明：</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>Linked %n asset(s) to “%1”.</source>
        <translation>
            <numerusform>已將 %n 個素材連結到「%1」。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is new, and has no colliders, because its neighbors share none.</source>
        <translation>新增的影格。相鄰影格沒有共有的碰撞體，所以它還沒有碰撞體。</translation>
    </message>
    <message>
        <source>Layers</source>
        <comment>collision layers</comment>
        <translation>碰撞層</translation>
    </message>
    <message>
        <source>Frames at one pace</source>
        <translation>等速播放指定的影格</translation>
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
        <translation>「%1」的顏色</translation>
    </message>
    <message>
        <source>Choose the layer&apos;s color</source>
        <translation>選擇碰撞層的顏色</translation>
    </message>
    <message>
        <source>Default Colors</source>
        <translation>還原預設顏色</translation>
    </message>
    <message>
        <source>Added a collider on the layer “%1”, on every frame.</source>
        <translation>已在「%1」層的所有影格上新增碰撞體。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n collider(s) on the layer “%1”, on every frame.</source>
        <translation>
            <numerusform>已取代「%1」層所有影格上的 %n 個碰撞體。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Other layers stay as they are.</source>
        <translation>%1其他碰撞層維持不變。</translation>
    </message>
    <message>
        <source>Sprite data</source>
        <translation>精靈資料</translation>
    </message>
    <message>
        <source>Asset data</source>
        <translation>素材資料</translation>
    </message>
    <message>
        <source>Scene data</source>
        <translation>場景資料</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>新增至%1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Name of the entry</source>
        <translation>資料項目的名稱</translation>
    </message>
    <message>
        <source>Value of the entry</source>
        <translation>資料項目的值</translation>
    </message>
    <message>
        <source>A number, true, false, text, or a JSON list or object. Quotes make anything text.</source>
        <translation>數字、布林值（true 或 false）、文字，或 JSON 清單、物件。加上引號即為文字。</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>移除此資料項目</translation>
    </message>
    <message>
        <source>Kept, but not shown: %1 more</source>
        <translation>另有 %1 項已保留，但未顯示</translation>
    </message>
    <message>
        <source>An entry needs a name.</source>
        <translation>資料項目需要名稱。</translation>
    </message>
    <message>
        <source>That is not valid JSON, so “%1” stays as it was.</source>
        <translation>這不是有效的 JSON，「%1」維持不變。</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Changing a box makes a key, which holds until the next. Comma, period: frames. F5: loop.</source>
        <translation>修改框會產生關鍵影格，並維持到下一個關鍵影格。逗號、句號：切換影格。F5：循環播放。</translation>
    </message>
    <message>
        <source>Drag to move the vertex. Shift+click: select more. Delete: remove it.</source>
        <translation>拖曳以移動頂點。Shift+按一下：多選。Delete：刪除。</translation>
    </message>
    <message>
        <source>Click to place a named point, such as a muzzle. Esc: cancel.</source>
        <translation>按一下放置掛點，如槍口。Esc：取消。</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移動掛點</translation>
    </message>
    <message>
        <source>Drag to move. Shift: one axis. Ctrl: fractions of a pixel. Esc: cancel.</source>
        <translation>拖曳以移動。Shift：沿單軸。Ctrl：可移動不足一個像素。Esc：取消。</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>新增掛點</translation>
    </message>
    <message>
        <source>Filter the animations</source>
        <translation>篩選動畫</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>New</source>
        <comment>an animation</comment>
        <translation>新增</translation>
    </message>
    <message>
        <source>Name the selected frames as an animation.</source>
        <translation>用所選的影格新增動畫。</translation>
    </message>
    <message>
        <source>Delete the animation, and keep its frames.</source>
        <translation>刪除動畫，保留其中的影格。</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>所有影格</translation>
    </message>
    <message>
        <source>Loop the animation (F5)</source>
        <translation>循環播放動畫（F5）</translation>
    </message>
    <message>
        <source>Speed of the loop</source>
        <translation>循環播放的速度</translation>
    </message>
    <message>
        <source>Add:</source>
        <translation>新增：</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身體框</translation>
    </message>
    <message>
        <source>Draw what stands on floors and bumps into walls.</source>
        <translation>畫出與地面、牆壁碰撞的範圍。</translation>
    </message>
    <message>
        <source>Hurtbox</source>
        <translation>受擊框</translation>
    </message>
    <message>
        <source>Draw where it can be hurt.</source>
        <translation>畫出會被擊中的範圍。</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>攻擊框</translation>
    </message>
    <message>
        <source>Draw where it strikes, on this frame or the selected frames.</source>
        <translation>在目前影格或所選的影格上畫出攻擊範圍。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>掛點</translation>
    </message>
    <message>
        <source>Place a named point, such as a muzzle.</source>
        <translation>放置掛點，如槍口。</translation>
    </message>
    <message>
        <source>Back to the scene (E)</source>
        <translation>返回場景（E）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>The animation loops here while you edit. Click to pause it.</source>
        <translation>編輯時，動畫在這裡循環播放。按一下可暫停。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Double-click to rename this row.</source>
        <translation>按兩下可重新命名此軌道。</translation>
    </message>
    <message>
        <source>Frame %1 lasts %2 ms. Shift+click selects the frames up to here.</source>
        <translation>第 %1 影格，時長 %2 毫秒。Shift+按一下可連選到此影格。</translation>
    </message>
    <message>
        <source>Drag to change how long this frame lasts.</source>
        <translation>拖曳以調整此影格的時長。</translation>
    </message>
    <message>
        <source>Drag to move this key.</source>
        <translation>拖曳以移動此關鍵影格。</translation>
    </message>
    <message>
        <source>Drag to make it last longer or shorter.</source>
        <translation>拖曳以延長或縮短。</translation>
    </message>
    <message>
        <source>Drag to move it to other frames. Double-click: switch it off here.</source>
        <translation>拖曳以移到其他影格。按兩下：在此影格停用。</translation>
    </message>
    <message>
        <source>Double-click or drag to switch it on here.</source>
        <translation>按兩下或拖曳，在此啟用。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時長</translation>
    </message>
    <message>
        <source>New Animation</source>
        <translation>新增動畫</translation>
    </message>
    <message>
        <source>An animation needs a name.</source>
        <translation>動畫的名稱不能留空。</translation>
    </message>
    <message>
        <source>Paste Colliders</source>
        <translation>貼上碰撞體</translation>
    </message>
    <message>
        <source>A polygon needs three vertices. Press Esc, then Delete, to remove all of it.</source>
        <translation>多邊形至少要有三個頂點。要刪除整個多邊形，請先按 Esc 再按 Delete。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Duplicate Collider</source>
        <translation>建立碰撞體複本</translation>
    </message>
    <message>
        <source>The copy lies on the original. Drag it, or press X to mirror it about the pivot.</source>
        <translation>複本與原件重合。可以拖開它，或按 X 繞軸心鏡像。</translation>
    </message>
    <message>
        <source>Switched off up to its next key. Character &gt; Delete Row removes it from all frames.</source>
        <translation>已停用到下一個關鍵影格為止。要從所有影格刪除，請用「角色 &gt; 刪除軌道」。</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>新增關鍵影格</translation>
    </message>
    <message>
        <source>There is a key here already.</source>
        <translation>這裡已經是關鍵影格。</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>移除關鍵影格</translation>
    </message>
    <message>
        <source>Only a key that follows another can be removed. O switches the box off.</source>
        <translation>只能移除緊接在前一段之後的關鍵影格。按 O 可停用這個框。</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>啟用</translation>
    </message>
    <message>
        <source>Tween</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>A tween needs two keys. Change the box on a later frame first.</source>
        <translation>補間需要兩個關鍵影格。請先在後面的影格修改這個框。</translation>
    </message>
    <message>
        <source>No frame lies between these two keys.</source>
        <translation>這兩個關鍵影格之間沒有其他影格。</translation>
    </message>
    <message>
        <source>Each key must be one shape, of the same kind and with as many vertices.</source>
        <translation>兩個關鍵影格須各只有一個形狀，且類型和頂點數都相同。</translation>
    </message>
    <message>
        <source>Use on All Frames</source>
        <translation>套用到所有影格</translation>
    </message>
    <message>
        <source>Use on the Whole Animation</source>
        <translation>套用到整個動畫</translation>
    </message>
    <message>
        <source>A row needs a name.</source>
        <translation>軌道的名稱不能留空。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>The animation&apos;s name</source>
        <translation>動畫的名稱</translation>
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
        <translation>往返，從最後的影格開始</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>播放次數</translation>
    </message>
    <message>
        <source>then it holds</source>
        <translation>播完後停住</translation>
    </message>
    <message>
        <source>Frame (ms)</source>
        <translation>影格時長（毫秒）</translation>
    </message>
    <message>
        <source>How long the selected frames last, in milliseconds</source>
        <translation>所選影格的時長，單位為毫秒</translation>
    </message>
    <message>
        <source>Use for All</source>
        <translation>套用到各影格</translation>
    </message>
    <message>
        <source>Give every frame of the animation this duration.</source>
        <translation>把此動畫的每個影格都設為這個時長。</translation>
    </message>
    <message>
        <source>Animation data</source>
        <translation>動畫資料</translation>
    </message>
    <message>
        <source>The frames on which it has this shape, such as 0-3, 7</source>
        <translation>採用此形狀的影格，如 0-3, 7</translation>
    </message>
    <message>
        <source>It is off on this frame.</source>
        <translation>此影格未啟用。</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>已選 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the box or point</source>
        <translation>框或掛點的名稱</translation>
    </message>
    <message>
        <source>Previous Animation</source>
        <translation>上一個動畫</translation>
    </message>
    <message>
        <source>Next Animation</source>
        <translation>下一個動畫</translation>
    </message>
    <message>
        <source>Switch On or Off</source>
        <translation>啟用或停用</translation>
    </message>
    <message>
        <source>Delete Row</source>
        <translation>刪除軌道</translation>
    </message>
    <message>
        <source>There are no colliders to paste.</source>
        <translation>沒有可貼上的碰撞體。</translation>
    </message>
    <message>
        <source>Named Point</source>
        <translation>掛點</translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation>角色(&amp;C)</translation>
    </message>
    <message>
        <source>How many times it plays. 0 loops forever</source>
        <translation>播放次數，0 為無限循環</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>無限循環</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1，第 %2 影格</translation>
    </message>
    <message>
        <source>Aseprite layers to fit</source>
        <translation>參與擬合的 Aseprite 圖層</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>On whole pixels</source>
        <translation>對齊像素</translation>
    </message>
    <message>
        <source>On whole pixels, as a tile</source>
        <translation>對齊像素，作為圖塊</translation>
    </message>
    <message>
        <source>As suits each picture</source>
        <translation>依圖片自動選擇</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>頂點位置</translation>
    </message>
    <message>
        <source>Animation “%1”</source>
        <translation>動畫「%1」</translation>
    </message>
    <message>
        <source>Each one&apos;s animation</source>
        <translation>各自所在的動畫</translation>
    </message>
    <message>
        <source>Across frames</source>
        <translation>影格間處理</translation>
    </message>
    <message>
        <source>Follow the art steadily</source>
        <translation>跟隨圖像，不抖動</translation>
    </message>
    <message>
        <source>Fit each on its own</source>
        <translation>每格單獨擬合</translation>
    </message>
    <message>
        <source>One fit for all</source>
        <translation>所有影格合併擬合</translation>
    </message>
    <message>
        <source>Box to fit</source>
        <translation>要擬合的判定框</translation>
    </message>
    <message>
        <source>Drag on the picture to</source>
        <translation>框選用途</translation>
    </message>
    <message>
        <source>Leave a part out</source>
        <translation>排除一塊區域</translation>
    </message>
    <message>
        <source>Fit only a part</source>
        <translation>只擬合一塊區域</translation>
    </message>
    <message>
        <source>Mark a weapon or an effect this way. It holds for every frame.</source>
        <translation>可以這樣框出武器或特效，對每個影格都有效。</translation>
    </message>
    <message>
        <source>Click a hatched part to fit it again.</source>
        <translation>按一下斜線區域，即可讓它重新參與擬合。</translation>
    </message>
    <message>
        <source>Selected frames</source>
        <translation>選取的影格</translation>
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
        <translation>拖曳假人。只要它的軸心在著色區域內，招式就能命中。</translation>
    </message>
    <message>
        <source>dummy: out of reach</source>
        <translation>假人：打不到</translation>
    </message>
    <message>
        <source>reach %1</source>
        <translation>攻擊距離 %1</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 影格：%2</translation>
    </message>
    <message>
        <source>Frames %1: %2</source>
        <translation>第 %1 影格：%2</translation>
    </message>
    <message>
        <source>All Moves…</source>
        <translation>全部招式…</translation>
    </message>
    <message>
        <source>Startup</source>
        <translation>前搖</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>後搖</translation>
    </message>
    <message>
        <source>Where the dummy&apos;s pivot may be, from the character&apos;s, for the move to hit at this height</source>
        <translation>在這個高度上，假人的軸心離角色的軸心多遠時會被命中</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Its frame</source>
        <translation>對手的影格</translation>
    </message>
    <message>
        <source>The dummy&apos;s frame</source>
        <translation>假人顯示的影格</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Its place</source>
        <translation>對手的位置</translation>
    </message>
    <message>
        <source>The dummy&apos;s x, from the character&apos;s pivot</source>
        <translation>假人的 x，從角色的軸心算起</translation>
    </message>
    <message>
        <source>The dummy&apos;s y, from the character&apos;s pivot</source>
        <translation>假人的 y，從角色的軸心算起</translation>
    </message>
    <message>
        <source>Layer of the hitboxes</source>
        <translation>攻擊框所在的層</translation>
    </message>
    <message>
        <source>Layer of the dummy&apos;s hurtboxes</source>
        <translation>假人的受擊框所在的層</translation>
    </message>
    <message>
        <source>Show the dummy and the reach</source>
        <translation>顯示假人和攻擊距離</translation>
    </message>
    <message>
        <source>No hitbox yet. Draw a box on the layer “%1” to see this animation&apos;s frame data and reach.</source>
        <translation>還沒有攻擊框。在「%1」層上畫一個，就能看到這個動畫的影格資料和攻擊距離。</translation>
    </message>
    <message>
        <source>The opponent has no collider to hit, so a box around its art stands in.</source>
        <translation>對手沒有可被命中的碰撞體，暫用包住其圖像的矩形代替。</translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s)</source>
        <translation>
            <numerusform>%n 邏輯影格</numerusform>
        </translation>
    </message>
    <message>
        <source>Reach: %1 px</source>
        <translation>攻擊距離：%1 像素</translation>
    </message>
    <message>
        <source>It never hits the dummy at this height.</source>
        <translation>在這個高度上打不到假人。</translation>
    </message>
    <message>
        <source>Export Moves</source>
        <translation>匯出招式</translation>
    </message>
    <message>
        <source>moves</source>
        <comment>a file name</comment>
        <translation>招式</translation>
    </message>
    <message>
        <source>Measuring the moves…</source>
        <translation>正在測量招式…</translation>
    </message>
    <message>
        <source>The moves could not be measured.</source>
        <translation>無法測量招式。</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>an attack</comment>
        <translation>招式</translation>
    </message>
    <message>
        <source>Active frames</source>
        <translation>判定影格</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>攻擊距離</translation>
    </message>
    <message>
        <source>All Moves</source>
        <translation>全部招式</translation>
    </message>
    <message>
        <source>No animation has a collider on the layer “%1”.</source>
        <translation>沒有任何動畫在「%1」層上有碰撞體。</translation>
    </message>
    <message>
        <source>Times are ms (ticks). Reach is in px, from pivot to pivot, against the dummy at its present height.</source>
        <translation>時間的單位是毫秒，括號內是邏輯影格數。攻擊距離是兩個軸心之間的像素數，依假人目前的高度計算。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>dummy: hit on frame %1</source>
        <translation>假人：第 %1 影格命中</translation>
    </message>
    <message>
        <source>dummy: hit on frames %1</source>
        <translation>假人：第 %1 影格命中</translation>
    </message>
    <message>
        <source>The world has grown to hold them.</source>
        <translation>已擴大世界以容納這些精靈。</translation>
    </message>
    <message>
        <source>Filter assets</source>
        <translation>篩選素材</translation>
    </message>
    <message>
        <source>Edit This Asset</source>
        <translation>編輯此素材</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>依名稱</translation>
    </message>
    <message>
        <source>Largest error first</source>
        <translation>誤差由大到小</translation>
    </message>
    <message>
        <source>Most vertices first</source>
        <translation>頂點由多到少</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Filter the contact sheet</source>
        <translation>篩選素材總覽</translation>
    </message>
    <message>
        <source>Contact Sheet</source>
        <translation>素材總覽</translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s). Click one to edit it.</source>
        <translation>
            <numerusform>共 %n 個素材，按一下即可編輯。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add images, and each is shown here with its colliders.</source>
        <translation>新增圖片後，這裡會顯示每張圖片及其碰撞體。</translation>
    </message>
    <message>
        <source>Measuring: %1 of %2</source>
        <translation>正在測量：%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 match the filter.</source>
        <translation>%2 個中有 %1 個符合篩選條件。</translation>
    </message>
    <message>
        <source>Filter contacts</source>
        <translation>篩選碰撞</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>沒有符合篩選條件的項目。</translation>
    </message>
    <message numerus="yes">
        <source>%n vertices</source>
        <translation>
            <numerusform>%n 個頂點</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n 個形狀</numerusform>
        </translation>
    </message>
    <message>
        <source>No collider</source>
        <translation>沒有碰撞體</translation>
    </message>
    <message>
        <source>Worst on frame %1</source>
        <translation>第 %1 影格誤差最大</translation>
    </message>
    <message>
        <source>Filter sprites</source>
        <translation>篩選精靈</translation>
    </message>
    <message>
        <source>Filter the List</source>
        <translation>篩選清單</translation>
    </message>
    <message>
        <source>Click to hide or show this row on the canvas. It still hits.</source>
        <translation>按一下可在畫布上隱藏或顯示此軌道，不影響碰撞。</translation>
    </message>
    <message>
        <source>Colliders: %1</source>
        <translation>碰撞體：%1</translation>
    </message>
    <message>
        <source>Vertices: %1</source>
        <translation>頂點：%1</translation>
    </message>
    <message>
        <source>Largest error: %1 px</source>
        <translation>最大誤差：%1 像素</translation>
    </message>
    <message>
        <source>Pixels below the alpha threshold count as empty.</source>
        <translation>低於不透明閾值的像素視為空白。</translation>
    </message>
    <message>
        <source>Worst Frame</source>
        <translation>誤差最大的影格</translation>
    </message>
    <message>
        <source>A collider or the timing was changed both here and in the source. Yours is kept, and on a tile so is Tiled&apos;s.</source>
        <translation>碰撞體或動畫設定在這裡和來源檔裡都被改過。你的修改已保留；如果是圖塊，Tiled 裡的修改也一併保留。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容許誤差</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of a game</comment>
        <translation>關卡</translation>
    </message>
    <message>
        <source>&amp;Level Layout</source>
        <translation>關卡版面(&amp;L)</translation>
    </message>
    <message>
        <source>Number</source>
        <comment>of a layer</comment>
        <translation>編號</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>匯出為</translation>
    </message>
    <message>
        <source>In a game engine</source>
        <translation>在遊戲引擎中</translation>
    </message>
    <message>
        <source>Scenes that are exported apart must give a layer the same number. Set it here, or name the layer in the Godot project.</source>
        <translation>分別匯出的場景中，同一碰撞層的編號必須一致。可在此設定，或在 Godot 專案中為該層命名。</translation>
    </message>
    <message>
        <source>Keep These Numbers</source>
        <translation>固定這些編號</translation>
    </message>
    <message>
        <source>Number of “%1”</source>
        <translation>「%1」的編號</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Body of “%1”</source>
        <translation>「%1」的物體類型</translation>
    </message>
    <message>
        <source>Area (sensor)</source>
        <translation>區域（感應器）</translation>
    </message>
    <message>
        <source>Static body</source>
        <translation>靜態物體</translation>
    </message>
    <message>
        <source>Character body</source>
        <translation>角色物體</translation>
    </message>
    <message>
        <source>Rigid body</source>
        <translation>剛體</translation>
    </message>
    <message>
        <source>%1, from project.godot</source>
        <translation>%1（來自 project.godot）</translation>
    </message>
    <message>
        <source>%1, the lowest free</source>
        <translation>%1（最小的未用編號）</translation>
    </message>
    <message>
        <source>“%1” and “%2” share a number, so an engine cannot tell them apart.</source>
        <translation>「%1」和「%2」編號相同，引擎無法區分它們。</translation>
    </message>
    <message>
        <source>Remember Export</source>
        <translation>記住匯出項目</translation>
    </message>
    <message>
        <source>Exported “%1”. Ctrl+Shift+E exports it again.</source>
        <translation>已匯出「%1」。按 Ctrl+Shift+E 可重新匯出。</translation>
    </message>
    <message>
        <source>Remember in the scene, to export again</source>
        <translation>記在場景中，以便重新匯出</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translation>整個場景</translation>
    </message>
    <message>
        <source>One asset, at the origin</source>
        <translation>單一素材，位於原點</translation>
    </message>
    <message>
        <source>The merged solid, as loops</source>
        <translation>合併後的實體（封閉輪廓）</translation>
    </message>
    <message>
        <source>The merged solid, as rectangles</source>
        <translation>合併後的實體（矩形）</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>內容</translation>
    </message>
    <message>
        <source>The colliders on the layer “%1”, joined so that no seams are left.</source>
        <translation>把碰撞層「%1」上的碰撞體合為一體，不留接縫。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>範本</translation>
    </message>
    <message>
        <source>None is chosen.</source>
        <translation>尚未選擇。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Mustache templates</source>
        <translation>Mustache 範本</translation>
    </message>
    <message>
        <source>Pixels per unit</source>
        <translation>每單位像素數</translation>
    </message>
    <message>
        <source>y grows upward</source>
        <translation>y 軸向上</translation>
    </message>
    <message>
        <source>Avoid slivers that Box2D 3 rejects</source>
        <translation>避免 Box2D 3 不接受的細長塊</translation>
    </message>
    <message>
        <source>Pixels per meter</source>
        <translation>每公尺像素數</translation>
    </message>
    <message>
        <source>Which can hit</source>
        <translation>哪些層互相碰撞</translation>
    </message>
    <message>
        <source>Convex pieces</source>
        <translation>凸塊</translation>
    </message>
    <message>
        <source>Polygon shown</source>
        <translation>顯示的多邊形</translation>
    </message>
    <message>
        <source>Cutting…</source>
        <translation>正在切分…</translation>
    </message>
    <message>
        <source>There is no polygon to cut.</source>
        <translation>沒有需要切分的多邊形。</translation>
    </message>
    <message numerus="yes">
        <source>%n convex pieces.</source>
        <translation>
            <numerusform>共 %n 個凸塊。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 None is too thin.</source>
        <translation>%1沒有過於細長的。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n are too thin, and are ringed.</source>
        <translation>
            <numerusform>%1其中 %n 個過於細長，已圈出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Polygon %1 of %2: “%3”, frame %4, in %n pieces</source>
        <translation>
            <numerusform>多邊形 %1/%2：「%3」第 %4 影格，切成 %n 塊</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新增檔案</translation>
    </message>
    <message>
        <source>Replaces an earlier export</source>
        <translation>覆寫上次的匯出</translation>
    </message>
    <message>
        <source>Replaces a file that no export made</source>
        <translation>覆寫你的檔案（不是匯出產生的）</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>將寫入的檔案</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>File</source>
        <comment>of an export</comment>
        <translation>檔案</translation>
    </message>
    <message>
        <source>A file here was made or edited by something other than an export. Exporting replaces it.</source>
        <translation>其中有檔案不是匯出產生的，或在匯出後被改過。繼續匯出會覆寫它。</translation>
    </message>
    <message>
        <source>These exports came with the scene. Check where they write: Graze asks only once.</source>
        <translation>這些匯出項目是場景檔案自帶的。請核對寫入位置，Graze 只詢問這一次。</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>重新匯出</translation>
    </message>
    <message>
        <source>Replace and Export</source>
        <translation>覆寫並匯出</translation>
    </message>
    <message>
        <source>The exports are up to date.</source>
        <translation>匯出的檔案已是最新。</translation>
    </message>
    <message numerus="yes">
        <source>Exported again: %n files changed.</source>
        <translation>
            <numerusform>已重新匯出：%n 個檔案有變更。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene was exported, but not all of it exactly.</source>
        <translation>場景已匯出，但有些內容未能原樣匯出。</translation>
    </message>
    <message>
        <source>Saved Exports</source>
        <translation>儲存的匯出項目</translation>
    </message>
    <message>
        <source>File &gt; Export Again, or “graze export”, makes all of these. Removing one leaves its files.</source>
        <translation>「檔案 &gt; 重新匯出」或「graze export」會執行這裡的所有匯出項目。移除匯出項目不會刪除它的檔案。</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>選項…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>重新匯出(&amp;G)</translation>
    </message>
    <message>
        <source>Saved E&amp;xports…</source>
        <translation>儲存的匯出項目(&amp;X)…</translation>
    </message>
    <message>
        <source>The polyline has no length.</source>
        <translation>折線沒有長度。</translation>
    </message>
    <message>
        <source>Click each vertex. Double click or Enter: finish. Backspace: take one back.</source>
        <translation>依序點一下各頂點。按兩下或 Enter：完成。Backspace：退回一個。</translation>
    </message>
    <message>
        <source>A polyline needs two vertices. Press Esc, then Delete, to remove all of it.</source>
        <translation>折線至少需要兩個頂點。若要刪除整條折線，請先按 Esc，再按 Delete。</translation>
    </message>
    <message>
        <source>Not closed: the polygon would have no area.</source>
        <translation>未封閉：封閉後的多邊形沒有面積。</translation>
    </message>
    <message>
        <source>Not closed: the outline would cross itself.</source>
        <translation>未封閉：封閉後輪廓會自我相交。</translation>
    </message>
    <message>
        <source>Open Polygon</source>
        <translation>斷開多邊形</translation>
    </message>
    <message>
        <source>Close Polyline</source>
        <translation>封閉折線</translation>
    </message>
    <message>
        <source>polyline</source>
        <translation>折線</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>封閉</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>單向</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>物理材質</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦係數</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>彈性係數</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折線</translation>
    </message>
    <message>
        <source>Open or Close Outline</source>
        <translation>斷開或封閉輪廓</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>顯示 %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>隱藏 %1</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>鎖定 %1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>解除鎖定 %1</translation>
    </message>
    <message>
        <source>Make %1 Solid</source>
        <translation>將 %1 標為實體</translation>
    </message>
    <message>
        <source>Make %1 Not Solid</source>
        <translation>取消 %1 的實體標記</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Change the Body</source>
        <translation>變更角色</translation>
    </message>
    <message>
        <source>body</source>
        <comment>the name of a box that stands for the player</comment>
        <translation>角色</translation>
    </message>
    <message>
        <source>Drop a Box</source>
        <translation>放置方塊</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>貼齊 %1</translation>
    </message>
    <message numerus="yes">
        <source>Mended %n finding(s).</source>
        <translation>
            <numerusform>已修復 %n 個問題。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking… This is the last answer.</source>
        <translation>正在檢查…目前顯示的是上次的結果。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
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
        <translation>貼齊</translation>
    </message>
    <message>
        <source>Gaps and steps of up to so many pixels are findings</source>
        <translation>不超過這麼多像素的縫隙和台階算作問題</translation>
    </message>
    <message>
        <source>The sprite that must get through the level</source>
        <translation>要走完關卡的精靈</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no body</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>Add a box as the body. Then drag it to where the player starts.</source>
        <translation>新增一個方塊作為角色，再把它拖到玩家的起點。</translation>
    </message>
    <message>
        <source>The body&apos;s width</source>
        <translation>角色的寬度</translation>
    </message>
    <message>
        <source>The body&apos;s height</source>
        <translation>角色的高度</translation>
    </message>
    <message>
        <source>Choose a body, or drop a box, to see where the player can get to.</source>
        <translation>選擇角色或放置方塊，即可看到玩家能到達哪裡。</translation>
    </message>
    <message>
        <source>“%1” is gone or has no colliders. Choose another body, or drop a box.</source>
        <translation>「%1」已不存在或沒有碰撞體。請另選角色，或放置方塊。</translation>
    </message>
    <message>
        <source>The body is in the solid, so it starts from the nearest free place. This ignores gravity.</source>
        <translation>角色陷在實體裡，因此從最近的空位出發。不考慮重力。</translation>
    </message>
    <message>
        <source>Dots show where the body can get to. This ignores gravity: it moves as if it could fly.</source>
        <translation>帶點的區域是角色能到達的範圍。不考慮重力：角色就像會飛一樣移動。</translation>
    </message>
    <message>
        <source>The level could not be checked.</source>
        <translation>無法檢查此關卡。</translation>
    </message>
    <message>
        <source>Nothing is solid yet</source>
        <translation>還沒有實體</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>沒有發現問題</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 個問題</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw walls with R or P. All that has no motion is solid.</source>
        <translation>按 R 或 P 繪製牆壁。不運動的精靈都算實體。</translation>
    </message>
    <message>
        <source>Click a finding to go to it.</source>
        <translation>按一下問題即可前往該處。</translation>
    </message>
    <message>
        <source>The solid has no cracks or ledges.</source>
        <translation>實體沒有縫隙和台階。</translation>
    </message>
    <message>
        <source>No snap mends it. E edits its shapes.</source>
        <translation>貼齊無法修復。按 E 編輯它的形狀。</translation>
    </message>
    <message>
        <source>Filter layers and objects</source>
        <translation>篩選圖層和物件</translation>
    </message>
    <message>
        <source>Map Layers</source>
        <translation>地圖圖層</translation>
    </message>
    <message>
        <source>No layer or object has that name.</source>
        <translation>沒有叫這個名稱的圖層或物件。</translation>
    </message>
    <message>
        <source>Open a Tiled or LDtk map to see its layers.</source>
        <translation>開啟 Tiled 或 LDtk 地圖即可查看它的圖層。</translation>
    </message>
    <message>
        <source>Solid</source>
        <comment>of a map&apos;s layer</comment>
        <translation>實體</translation>
    </message>
    <message>
        <source>Tile properties</source>
        <translation>圖塊屬性</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Tiles that have this property and no shapes fill their cell.</source>
        <translation>帶有這個屬性且沒有形狀的圖塊填滿所在的格子。</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s). Double-click to select them.</source>
        <translation>
            <numerusform>%n 個精靈。按兩下可選取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used %n time(s) on the map.</source>
        <translation>
            <numerusform>地圖上用了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its group decides that. Change it there.</source>
        <translation>這項設定由所在的圖層群組決定，請在群組上修改。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) without shapes now fill their cell.</source>
        <translation>
            <numerusform>現在有 %n 個沒有形狀的圖塊填滿所在的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>「%1」（%2）</translation>
    </message>
    <message>
        <source>Leak, %1 px</source>
        <translation>缺口，%1 px</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>無法到達</translation>
    </message>
    <message>
        <source>%1 px too narrow</source>
        <translation>通道窄了 %1 px</translation>
    </message>
    <message>
        <source>Ledge, %1 px</source>
        <translation>台階，%1 px</translation>
    </message>
    <message>
        <source>Crack, %1 px</source>
        <translation>縫隙，%1 px</translation>
    </message>
    <message>
        <source>%1 can leave the world here.</source>
        <translation>%1能從這裡跑出世界。</translation>
    </message>
    <message>
        <source>The body cannot get to %1.</source>
        <translation>角色到不了%1。</translation>
    </message>
    <message>
        <source>The body just fails to get past %1.</source>
        <translation>角色差一點就能從%1旁邊通過。</translation>
    </message>
    <message>
        <source>%1 makes a step to snag on.</source>
        <translation>%1形成了會卡住角色的台階。</translation>
    </message>
    <message>
        <source>%1 leaves a gap in the solid.</source>
        <translation>%1在實體中留下了縫隙。</translation>
    </message>
    <message numerus="yes">
        <source>Moving “%1” into line mends %n finding(s).</source>
        <translation>
            <numerusform>把「%1」移到對齊的位置，可修復 %n 個問題。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Snapping the shape of “%1” mends %n finding(s).</source>
        <translation>
            <numerusform>貼齊「%1」的形狀，可修復 %n 個問題。</numerusform>
        </translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Click: show where it is. Double-click: edit its shapes.</source>
        <translation>按一下：顯示它的位置。按兩下：編輯它的形狀。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>圖塊集</translation>
    </message>
    <message>
        <source>Pick the tiles that get the shapes of “%1” in place of their own. Drag across several, or add with Ctrl.</source>
        <translation>選出要改用「%1」的形狀的圖塊。可拖曳框選，或按住 Ctrl 加選。</translation>
    </message>
    <message>
        <source>Copy Shapes to Tiles</source>
        <translation>將形狀複製到圖塊</translation>
    </message>
    <message numerus="yes">
        <source>Copy to %n Tile(s)</source>
        <translation>
            <numerusform>複製到 %n 個圖塊</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no shapes.</source>
        <translation>它沒有形狀。</translation>
    </message>
    <message numerus="yes">
        <source>It has no shapes, but fills %n cell(s).</source>
        <translation>
            <numerusform>它沒有形狀，但填滿了 %n 個格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>a tile&apos;s shapes</comment>
        <translation>複製</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>a tile&apos;s shapes</comment>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Copy To…</source>
        <translation>複製到…</translation>
    </message>
    <message>
        <source>Tiles without shapes</source>
        <translation>沒有形狀的圖塊</translation>
    </message>
    <message>
        <source>Without shapes, and not solid</source>
        <translation>沒有形狀，也不是實體</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>全部圖塊</translation>
    </message>
    <message>
        <source>Tiles to list</source>
        <translation>列出哪些圖塊</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>Copy this tile&apos;s shapes, to paste them on others.</source>
        <translation>複製這個圖塊的形狀，以便貼給其他圖塊。</translation>
    </message>
    <message>
        <source>Give the copied shapes to every tile that is selected on the map.</source>
        <translation>把複製的形狀貼給地圖上選取的每個圖塊。</translation>
    </message>
    <message>
        <source>Give this tile&apos;s shapes to tiles that you pick in the tileset.</source>
        <translation>把這個圖塊的形狀複製給你在圖塊集中選出的圖塊。</translation>
    </message>
    <message>
        <source>No tile is selected</source>
        <translation>未選取圖塊</translation>
    </message>
    <message>
        <source>Click a tile on the map to edit its shapes, wherever the map uses it.</source>
        <translation>按一下地圖上的圖塊即可編輯它的形狀，對整張地圖生效。</translation>
    </message>
    <message>
        <source>The map does not use “%1”.</source>
        <translation>地圖沒有用到「%1」。</translation>
    </message>
    <message>
        <source>Copied the shapes of “%1”. Select tiles on the map, and paste.</source>
        <translation>已複製「%1」的形狀。在地圖上選取圖塊後貼上。</translation>
    </message>
    <message>
        <source>The tilesets could not be read.</source>
        <translation>無法讀取圖塊集。</translation>
    </message>
    <message>
        <source>Those tiles have these shapes already.</source>
        <translation>這些圖塊已經是這些形狀了。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) now have the shapes of “%1”.</source>
        <translation>
            <numerusform>已把「%1」的形狀複製給 %n 個圖塊。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Finding</source>
        <translation>下一個問題</translation>
    </message>
    <message>
        <source>Previous Finding</source>
        <translation>上一個問題</translation>
    </message>
    <message>
        <source>Use as the Body</source>
        <translation>用作角色</translation>
    </message>
    <message>
        <source>The map “%1” was read again. Cells and objects: %2 new, %3 changed, %4 gone.</source>
        <translation>已重新讀取地圖「%1」。格子和物件：新增 %2，變更 %3，刪除 %4。</translation>
    </message>
    <message>
        <source>The solid layer “%1” is gone.</source>
        <translation>標為實體的圖層「%1」已不存在。</translation>
    </message>
    <message>
        <source>The exports land in the Godot project “%1”.</source>
        <translation>匯出的檔案位於 Godot 專案「%1」中。</translation>
    </message>
    <message>
        <source>project.godot gives “%1” the number %2.</source>
        <translation>在 project.godot 中，「%1」的編號是 %2。</translation>
    </message>
    <message>
        <source>Add Layer…</source>
        <translation>新增碰撞層…</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>新增碰撞層</translation>
    </message>
    <message>
        <source>Name a layer of another scene of the game, so that the masks exported from this one cover it</source>
        <translation>填入遊戲中其他場景用到的碰撞層，本場景匯出的遮罩就會包含它</translation>
    </message>
    <message>
        <source>Solid layers</source>
        <translation>實體層</translation>
    </message>
    <message>
        <source>Use Them</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>The collision layers that are solid</source>
        <translation>作為實體的碰撞層</translation>
    </message>
    <message>
        <source>Or use the colliders on the layer “%1”.</source>
        <translation>也可以使用碰撞層「%1」上的碰撞體。</translation>
    </message>
    <message>
        <source>Outside the world</source>
        <translation>在世界之外</translation>
    </message>
    <message>
        <source>Export Outlines…</source>
        <translation>匯出輪廓…</translation>
    </message>
    <message>
        <source>A, D or arrows: walk. Space: jump. F5: pause. Esc: back to editing.</source>
        <translation>A、D 或方向鍵：行走。空白鍵：跳躍。F5：暫停。Esc：回到編輯。</translation>
    </message>
    <message>
        <source>W, A, S, D or arrows: walk. F5: pause. Esc: back to editing.</source>
        <translation>W、A、S、D 或方向鍵：行走。F5：暫停。Esc：回到編輯。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Added to the velocity in %1 on each tick</source>
        <translation>每個邏輯影格 %1 方向速度的增量</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑動</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>衝量</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>起跳速度</translation>
    </message>
    <message>
        <source>Upward speed that W gives while the sprite stands on something</source>
        <translation>精靈站在物體上時，按 W 獲得的向上速度</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>How much of the closing speed comes back, from 0 to 1</source>
        <translation>碰撞後分離速度與碰撞前接近速度之比，0 到 1</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>試走</translation>
    </message>
    <message>
        <source>Walk from Above</source>
        <translation>俯視試走</translation>
    </message>
    <message>
        <source>Walk as a Platformer</source>
        <translation>平台跳躍試走</translation>
    </message>
    <message>
        <source>R, C, Shift+C, P: draw a shape on this tile. Double-click: zoom in. Esc: done.</source>
        <translation>R、C、Shift+C、P：在圖塊上繪製形狀。按兩下：放大。Esc：完成。</translation>
    </message>
    <message>
        <source>Click a tile: edit its shapes. F3: next finding. B: drop a box. Space+drag: pan.</source>
        <translation>按一下圖塊：編輯形狀。F3：下一個問題。B：放置方塊。空白鍵+拖曳：平移。</translation>
    </message>
    <message>
        <source>Shift: every layer of this name.</source>
        <translation>Shift：套用到所有同名圖層。</translation>
    </message>
    <message>
        <source>Unlink the &amp;Map</source>
        <translation>取消與地圖的連結(&amp;M)</translation>
    </message>
    <message>
        <source>Copy Tile Shapes</source>
        <translation>複製圖塊形狀</translation>
    </message>
    <message>
        <source>Paste Tile Shapes</source>
        <translation>貼上圖塊形狀</translation>
    </message>
    <message>
        <source>Copy Shapes to Tiles…</source>
        <translation>將形狀複製到圖塊…</translation>
    </message>
    <message numerus="yes">
        <source>Copy Shapes to %n Tile(s)</source>
        <translation>
            <numerusform>將形狀複製到 %n 個圖塊</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a picture</source>
        <translation>沒有圖片</translation>
    </message>
    <message>
        <source>Double-click a tile: edit its shapes. F3: next finding. B: drop a box. Space+drag: pan.</source>
        <translation>按兩下圖塊：編輯形狀。F3：下一個問題。B：放置方塊。空白鍵+拖曳：平移。</translation>
    </message>
    <message>
        <source>The walker fell out of the world, and starts again. Only solid layers hold it.</source>
        <translation>角色掉出了世界，已從頭開始。只有實體層能托住它。</translation>
    </message>
    <message>
        <source>Mark a layer as solid in Map Layers, or click a tile and draw its shapes.</source>
        <translation>在「地圖圖層」中把圖層標為實體，或按一下圖塊繪製它的形狀。</translation>
    </message>
    <message>
        <source>The solid has no cracks or ledges. The body stays inside, and reaches every collider that is not solid. Sprites without one are not checked.</source>
        <translation>實體沒有縫隙和台階。角色跑不出去，也能碰到所有非實體的碰撞體。沒有碰撞體的精靈不在檢查之列。</translation>
    </message>
    <message>
        <source>Checked: the layer is solid, and tiles without shapes fill their cell.
Partly checked: only some of it is. Unchecked: none of it is.</source>
        <translation>勾選：整個圖層是實體，沒有形狀的圖塊填滿所在的格子。
半選：只有一部分是實體。未勾選：都不是實體。</translation>
    </message>
    <message>
        <source>Only tiles that have shapes are solid now.</source>
        <translation>現在只有帶形狀的圖塊是實體。</translation>
    </message>
    <message>
        <source>Nothing on “%1” is solid now. Its shapes count as pickups and triggers.</source>
        <translation>「%1」上的內容都不再是實體，其形狀視為道具和觸發區。</translation>
    </message>
    <message>
        <source>On “%1”, only shapes on the solid collision layers are solid now.</source>
        <translation>現在「%1」上只有位於實體層的形狀是實體。</translation>
    </message>
    <message>
        <source>“%1” is solid now. Tiles without shapes fill their cell.</source>
        <translation>「%1」已標為實體。沒有形狀的圖塊填滿所在的格子。</translation>
    </message>
    <message>
        <source>For exports, in the engine&apos;s own units. An empty field leaves it to the engine.</source>
        <translation>用於匯出，單位以引擎為準。留空則使用引擎的預設值。</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>a menu</comment>
        <translation>關卡(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Text Size</source>
        <translation>文字大小(&amp;T)</translation>
    </message>
    <message>
        <source>The scene, its hits and the explanation, as the canvas shows them.</source>
        <translation>場景、碰撞和講解，與畫布上顯示的一樣。</translation>
    </message>
    <message>
        <source>Looping GIF</source>
        <translation>循環播放的 GIF</translation>
    </message>
    <message>
        <source>A run, or the steps of an algorithm.</source>
        <translation>一段播放過程，或演算法的各個步驟。</translation>
    </message>
    <message>
        <source>Select the sprites to test first.</source>
        <translation>請先選取要偵測的精靈。</translation>
    </message>
    <message>
        <source>The program is on the clipboard, in %1.</source>
        <translation>已將 %1 程式複製到剪貼簿。</translation>
    </message>
    <message>
        <source>This test as a whole program, with these sprites&apos; numbers, to run or to paste into your game.</source>
        <translation>把這個偵測連同精靈的數值寫成完整的程式，可以直接執行，也可以貼到你的遊戲裡。</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>半徑 %1</translation>
    </message>
    <message>
        <source>one shadow lies within the other, %1 long</source>
        <translation>一段投影包含在另一段內，長 %1</translation>
    </message>
    <message>
        <source>hit %1: %2</source>
        <comment>of a ray</comment>
        <translation>命中 %1：%2</translation>
    </message>
    <message>
        <source>Tests as the crowd grows</source>
        <translation>比較次數隨精靈數量的變化</translation>
    </message>
    <message>
        <source>Larger crowds are copies of this scene, side by side. The dots and the numbers are the scene&apos;s own.</source>
        <translation>更多的精靈由當前場景平鋪而成。圓點和數字對應當前場景本身。</translation>
    </message>
    <message numerus="yes">
        <source>With these %n sprite(s)</source>
        <translation>
            <numerusform>當前 %n 個精靈</numerusform>
        </translation>
    </message>
    <message>
        <source>sprites</source>
        <comment>a chart&apos;s axis</comment>
        <translation>精靈數</translation>
    </message>
    <message>
        <source>Shift: one axis. Esc: cancel.</source>
        <translation>Shift：限定單軸。Esc：取消。</translation>
    </message>
    <message>
        <source>Drag out a ray. Start on a sprite to cast that sprite, or with Alt for a ray from inside it. S: select.</source>
        <translation>拖出一條射線。從精靈上起拖則掃掠該精靈；按住 Alt 可從它內部發出射線。S：選擇。</translation>
    </message>
    <message>
        <source>N: next step. B: back. F10: play the steps. L: ray. Drag a sprite, and the algorithm runs again.</source>
        <translation>N：單步前進。B：單步後退。F10：自動播放。L：射線。拖曳精靈，演算法會立即重新執行。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>演算法</translation>
    </message>
    <message>
        <source>Compare with the Error Map</source>
        <translation>與誤差圖對照</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>Second view</source>
        <translation>輔助檢視</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The grid&apos;s cell size</source>
        <translation>網格單元的大小</translation>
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
        <translation>單元大小：%1 像素</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of an algorithm</comment>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Play the Steps</source>
        <translation>自動播放各步</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <translation>單步後退</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>單步前進</translation>
    </message>
    <message>
        <source>Last Step</source>
        <translation>最後一步</translation>
    </message>
    <message>
        <source>Leave the Lab</source>
        <translation>離開實驗室</translation>
    </message>
    <message>
        <source>Answer the lesson&apos;s question first.</source>
        <translation>請先回答課程中的問題。</translation>
    </message>
    <message>
        <source>Select a sprite, or two, for the algorithm to run on.</source>
        <translation>請選取一個或兩個精靈，演算法將在它們上面執行。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <comment>of an algorithm</comment>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>Pin the Pair</source>
        <translation>固定這一對</translation>
    </message>
    <message>
        <source>Step Through</source>
        <translation>單步示範</translation>
    </message>
    <message>
        <source>Watch this test run, line by line, in the Lab.</source>
        <translation>在實驗室裡逐行觀看這項偵測的執行過程。</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>實驗室</translation>
    </message>
    <message>
        <source>Ray or Cast</source>
        <translation>射線與掃掠</translation>
    </message>
    <message>
        <source>Keep This View in the Scene</source>
        <translation>把當前檢視記入場景</translation>
    </message>
    <message>
        <source>Once it is saved, the scene opens like this.</source>
        <translation>儲存之後，場景開啟時就是現在的樣子。</translation>
    </message>
    <message>
        <source>La&amp;b Layout</source>
        <translation>實驗室版面(&amp;B)</translation>
    </message>
    <message>
        <source>Classic Tests</source>
        <translation>經典偵測</translation>
    </message>
    <message>
        <source>Shapes</source>
        <comment>a family of algorithms</comment>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Rays and Sweeps</source>
        <translation>射線與掃掠</translation>
    </message>
    <message>
        <source>Broad Phase</source>
        <translation>粗略階段</translation>
    </message>
    <message>
        <source>Response</source>
        <comment>to a hit</comment>
        <translation>碰撞響應</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>of a shape</comment>
        <translation>
            <numerusform>%n 個點</numerusform>
        </translation>
    </message>
    <message>
        <source>It was at this case: %1</source>
        <translation>當時的測試案例：%1</translation>
    </message>
    <message>
        <source>A point has x and y.</source>
        <translation>點有 x 和 y。</translation>
    </message>
    <message>
        <source>A rectangle has x and y, its top-left corner, and width and height.</source>
        <translation>矩形有左上角 x、y，以及寬 width 和高 height。</translation>
    </message>
    <message>
        <source>A circle has x and y, its center, and radius.</source>
        <translation>圓有圓心 x、y，以及半徑 radius。</translation>
    </message>
    <message>
        <source>A polygon is a list of points, which run clockwise or counterclockwise.</source>
        <translation>多邊形是一組頂點，可能順時針排列，也可能逆時針。</translation>
    </message>
    <message>
        <source>Is the point a inside the polygon b? The polygon may be concave.</source>
        <translation>點 a 在多邊形 b 內嗎？多邊形可能是凹的。</translation>
    </message>
    <message>
        <source>Do a and b overlap? Both are convex.</source>
        <translation>a 和 b 重疊嗎？兩者都是凸多邊形。</translation>
    </message>
    <message>
        <source>Do a and b overlap?</source>
        <translation>a 和 b 重疊嗎？</translation>
    </message>
    <message>
        <source>x grows to the right and y downward. Coordinates may be negative, and numbers may have fractions.</source>
        <translation>x 軸向右，y 軸向下。座標可能為負，數值可能帶小數。</translation>
    </message>
    <message>
        <source>%1, for Test My Code in Graze.</source>
        <translation>%1：供 Graze 的「測試我的程式碼」使用。</translation>
    </message>
    <message>
        <source>Each line of input is a case: %1</source>
        <translation>輸入的每一行是一個測試案例：%1</translation>
    </message>
    <message>
        <source>Only answers may go to standard output. Print your own notes to standard error.</source>
        <translation>標準輸出只能用來輸出答案。除錯訊息請輸出到標準錯誤。</translation>
    </message>
    <message>
        <source>The rest reads the cases and prints the answers. It needs no change.</source>
        <translation>下面的程式碼負責讀入測試案例、輸出答案，不需要修改。</translation>
    </message>
    <message>
        <source>Write your test here.</source>
        <translation>在這裡寫你的檢測。</translation>
    </message>
    <message>
        <source>%1: point at %2</source>
        <translation>%1：點 %2</translation>
    </message>
    <message>
        <source>%1: rectangle at %2, %3 × %4</source>
        <translation>%1：矩形，左上角 %2，%3 × %4</translation>
    </message>
    <message>
        <source>%1: circle at %2, radius %3</source>
        <translation>%1：圓，圓心 %2，半徑 %3</translation>
    </message>
    <message>
        <source>%1: polygon %2</source>
        <translation>%1：多邊形 %2</translation>
    </message>
    <message>
        <source>Your function counts a mere touch as a hit.</source>
        <translation>你的函式把恰好接觸算作碰撞。</translation>
    </message>
    <message>
        <source>Your function counts a mere touch as no hit.</source>
        <translation>你的函式把恰好接觸算作不碰撞。</translation>
    </message>
    <message>
        <source>Your function counts some touches as hits and others not, which is allowed here.</source>
        <translation>恰好接觸時，你的函式有時判為碰撞，有時不判。這裡兩種答案都算對。</translation>
    </message>
    <message>
        <source>Two rectangles</source>
        <translation>兩個矩形</translation>
    </message>
    <message>
        <source>Two circles</source>
        <translation>兩個圓</translation>
    </message>
    <message>
        <source>Circle and rectangle</source>
        <translation>圓與矩形</translation>
    </message>
    <message>
        <source>Two convex polygons</source>
        <translation>兩個凸多邊形</translation>
    </message>
    <message>
        <source>Point in polygon</source>
        <translation>點在多邊形內</translation>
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
        <translation>%1 個測試案例全部通過。</translation>
    </message>
    <message>
        <source>Given this case alone, your function got it right. Look for a variable that is not set anew for each case.</source>
        <translation>單獨給出這個測試案例時，你的函式答對了。請檢查是否有變數沒有在每個案例開始時重設。</translation>
    </message>
    <message>
        <source>No known mistake gives the same answers. Follow your function through this case by hand.</source>
        <translation>它的答案與已知的常見錯誤都不吻合。請拿這個測試案例手算一遍你的函式。</translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation>可能的錯誤：%1</translation>
    </message>
    <message>
        <source>Yours says %1. They only touch, so either answer is right.</source>
        <translation>你的答案：%1。兩者恰好接觸，怎麼答都算對。</translation>
    </message>
    <message>
        <source>Yours says %1. They only touch, which counts as %2.</source>
        <translation>你的答案：%1。兩者恰好接觸，應算作%2。</translation>
    </message>
    <message>
        <source>Yours says %1. The truth is %2.</source>
        <translation>你的答案：%1。正確答案：%2。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>圖片已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Area</source>
        <comment>of a picture</comment>
        <translation>範圍</translation>
    </message>
    <message>
        <source>What the canvas has in view</source>
        <translation>畫布目前的視野</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>PNG 連續影格</translation>
    </message>
    <message>
        <source>Numbered SVG frames</source>
        <translation>SVG 連續影格</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>播放過程</translation>
    </message>
    <message>
        <source>The algorithm&apos;s steps</source>
        <translation>演算法的步驟</translation>
    </message>
    <message>
        <source>Ticks</source>
        <comment>from, to</comment>
        <translation>邏輯影格</translation>
    </message>
    <message>
        <source>Steps</source>
        <comment>of an algorithm: from, to</comment>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Export Animation</source>
        <translation>匯出動畫</translation>
    </message>
    <message>
        <source>First</source>
        <comment>tick or step</comment>
        <translation>起點</translation>
    </message>
    <message>
        <source>Last</source>
        <comment>tick or step</comment>
        <translation>終點</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) of %1 × %2 px, lasting %3 s. They show what the canvas has in view.</source>
        <translation>
            <numerusform>共 %n 個影格，%1 × %2 像素，長 %3 秒。畫面是畫布目前的視野。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace the frames of an earlier export?</source>
        <translation>要取代上次匯出的連續影格嗎？</translation>
    </message>
    <message numerus="yes">
        <source>The folder has %n frame(s), starting with “%1”.</source>
        <translation>
            <numerusform>資料夾中已有 %n 個影格，第一個是「%1」。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <comment>files</comment>
        <translation>取代</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n frame(s), starting with “%1”.</source>
        <translation>
            <numerusform>已匯出 %n 個影格，第一個是「%1」。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Ani&amp;mation…</source>
        <translation>匯出動畫(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>簡報(&amp;P)</translation>
    </message>
    <message>
        <source>Press F11 or Esc to stop presenting.</source>
        <translation>按 F11 或 Esc 結束簡報。</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Graze&apos;s Lessons</source>
        <translation>內建課程</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章節</translation>
    </message>
    <message>
        <source>Open Course…</source>
        <translation>開啟課程資料夾…</translation>
    </message>
    <message>
        <source>Open Course</source>
        <translation>開啟課程資料夾</translation>
    </message>
    <message>
        <source>Reading the lessons…</source>
        <translation>正在讀取課程…</translation>
    </message>
    <message>
        <source>The course could not be opened.</source>
        <translation>無法開啟課程。</translation>
    </message>
    <message>
        <source>Move sprites apart</source>
        <translation>讓精靈分離</translation>
    </message>
    <message>
        <source>Make sprites touch</source>
        <translation>讓精靈剛好接觸</translation>
    </message>
    <message>
        <source>Make sprites overlap</source>
        <translation>讓精靈重疊</translation>
    </message>
    <message>
        <source>Find a false hit</source>
        <translation>找出誤判</translation>
    </message>
    <message>
        <source>Find a miss</source>
        <translation>找出漏判</translation>
    </message>
    <message>
        <source>Bring a measure into a range</source>
        <translation>把某個量調到指定範圍</translation>
    </message>
    <message>
        <source>Make an error small</source>
        <translation>減小誤差</translation>
    </message>
    <message>
        <source>Choose a method</source>
        <translation>選擇偵測方法</translation>
    </message>
    <message>
        <source>Predict the verdict</source>
        <translation>預測判定結果</translation>
    </message>
    <message>
        <source>Answer with a number</source>
        <translation>填數字</translation>
    </message>
    <message>
        <source>Answer a multiple choice</source>
        <translation>選擇題</translation>
    </message>
    <message>
        <source>Play until something happens</source>
        <translation>播放到某件事發生</translation>
    </message>
    <message>
        <source>Step an algorithm to its end</source>
        <translation>單步走完一個演算法</translation>
    </message>
    <message>
        <source>Aim a ray or a cast</source>
        <translation>瞄準射線或掃掠</translation>
    </message>
    <message>
        <source>Mend a level</source>
        <translation>修復關卡</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未選擇</translation>
    </message>
    <message>
        <source>The pinned pair</source>
        <translation>固定的那一對</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>偵測方法</translation>
    </message>
    <message>
        <source>The step&apos;s own</source>
        <translation>由本步驟決定</translation>
    </message>
    <message>
        <source>A number that I give</source>
        <translation>由我指定</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正確答案</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測量的量</translation>
    </message>
    <message>
        <source>None: the exact value</source>
        <translation>無：取精確值</translation>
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
        <translation>發生碰撞</translation>
    </message>
    <message>
        <source>No hit</source>
        <translation>不碰撞</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>直到</translation>
    </message>
    <message>
        <source>A false hit</source>
        <translation>出現誤判</translation>
    </message>
    <message>
        <source>A hit ends</source>
        <translation>碰撞結束</translation>
    </message>
    <message>
        <source>A hit sticks</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Time passes without a hit</source>
        <translation>一段時間內沒有碰撞</translation>
    </message>
    <message>
        <source>The run ends</source>
        <translation>播放結束</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>邏輯影格數</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>By tick</source>
        <translation>限時（邏輯影格）</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>縫隙</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>台階</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>無法到達</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>只計這些</translation>
    </message>
    <message>
        <source>Ray and cells</source>
        <translation>射線與網格單元大小</translation>
    </message>
    <message>
        <source>May change</source>
        <translation>允許修改</translation>
    </message>
    <message>
        <source>Within, px</source>
        <translation>容許誤差（px）</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>必須精確</translation>
    </message>
    <message>
        <source>Of one sprite, it is how far its colliders are from its art. Of two, it is the worst error on the error map.</source>
        <translation>選一個精靈時，指它的碰撞體與圖像的最大偏差；選兩個時，指誤差圖上的最大誤差。</translation>
    </message>
    <message>
        <source>At most, px</source>
        <translation>至多（px）</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Right line</source>
        <translation>第幾行正確</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>目標文字</translation>
    </message>
    <message>
        <source>Afterward</source>
        <translation>完成後顯示</translation>
    </message>
    <message>
        <source>Shown once the goal is met, or the question answered</source>
        <translation>達成目標或回答問題之後顯示</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>輸入數字</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>an answer</comment>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Your change to “%1” does not count here. Reset takes it back.</source>
        <translation>你對「%1」的改動在這個目標中不算數。按一下「重設」可以還原。</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>答對了：%1</translation>
    </message>
    <message>
        <source>You said: %1
The answer: %2</source>
        <translation>你的回答：%1
正確答案：%2</translation>
    </message>
    <message>
        <source>It is not %1. Try again.</source>
        <translation>不是 %1，再試一次。</translation>
    </message>
    <message>
        <source>Goal met</source>
        <translation>目標已達成</translation>
    </message>
    <message>
        <source>Goal not met</source>
        <translation>目標未達成</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>無法開啟</translation>
    </message>
    <message>
        <source>%1 of %2 goals</source>
        <translation>已達成 %1/%2 個目標</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>編輯本課</translation>
    </message>
    <message>
        <source>Checking the goals…</source>
        <translation>正在檢查目標…</translation>
    </message>
    <message>
        <source>The lesson cannot be kept like this.</source>
        <translation>本課的設定有誤，無法採用。</translation>
    </message>
    <message>
        <source>This goal cannot be checked yet.</source>
        <translation>這個目標還無法檢查。</translation>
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
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>新增目標</translation>
    </message>
    <message>
        <source>Title, note and names</source>
        <translation>標題、說明與名稱</translation>
    </message>
    <message>
        <source>Step %1</source>
        <comment>of a lesson</comment>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Pinned pair</source>
        <translation>固定的一對</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>In the Lab</source>
        <translation>實驗室演算法</translation>
    </message>
    <message>
        <source>Shown above every step</source>
        <translation>顯示在每個步驟的上方</translation>
    </message>
    <message>
        <source>Texts take **bold**, *italic*, `code`, and lines that start with # or -.</source>
        <translation>文字中可以使用 **粗體**、*斜體*、`程式碼`，以及以 # 或 - 開頭的行。</translation>
    </message>
    <message>
        <source>What the sprites are called in this language:</source>
        <translation>各個精靈在這種語言中的名稱：</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>內文</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>As it was</source>
        <translation>保持不變</translation>
    </message>
    <message>
        <source>Pair and Lab</source>
        <translation>精靈對與實驗室</translation>
    </message>
    <message>
        <source>As the student left them</source>
        <translation>保持學生留下的樣子</translation>
    </message>
    <message numerus="yes">
        <source>%n sprite(s) arranged anew</source>
        <translation>
            <numerusform>重新擺放 %n 個精靈</numerusform>
        </translation>
    </message>
    <message>
        <source>To arrange them for this step, try the lesson, move them, and choose Tools &gt; Teach &gt; Start This Step Like This.</source>
        <translation>要為本步驟擺放精靈：試做本課，移動精靈，再選擇「工具 &gt; 教學 &gt; 本步驟從目前狀態開始」。</translation>
    </message>
    <message>
        <source>Change Lesson</source>
        <translation>修改本課</translation>
    </message>
    <message>
        <source>Give two or more choices, and the line of the right one.</source>
        <translation>請給出至少兩個選項，並指明第幾行正確。</translation>
    </message>
    <message>
        <source>Give the least value that is right, the greatest, or both.</source>
        <translation>請給出正確範圍的下限、上限，或兩者都給。</translation>
    </message>
    <message>
        <source>Give the greatest error that is allowed.</source>
        <translation>請給出允許的最大誤差。</translation>
    </message>
    <message>
        <source>Choose the method.</source>
        <translation>請選擇偵測方法。</translation>
    </message>
    <message>
        <source>Choose the algorithm.</source>
        <translation>請選擇演算法。</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一個</translation>
    </message>
    <message>
        <source>With</source>
        <comment>another sprite</comment>
        <translation>另一個</translation>
    </message>
    <message>
        <source>Steps…</source>
        <translation>編輯步驟…</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試做</translation>
    </message>
    <message>
        <source>Stop Trying</source>
        <translation>結束試做</translation>
    </message>
    <message>
        <source>Save Answer…</source>
        <translation>儲存作業…</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Reset</source>
        <comment>a step</comment>
        <translation>重設</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a step</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Put the scene back to how this step starts</source>
        <translation>把場景恢復到本步驟開始時的樣子</translation>
    </message>
    <message>
        <source>You are trying your lesson. What you move is not saved.</source>
        <translation>正在試做這一課，試做時的改動不會儲存。</translation>
    </message>
    <message>
        <source>You are editing this lesson. Students get the scene as you save it.</source>
        <translation>你正在編輯本課。學生拿到的就是你儲存時的場景。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <comment>of a lesson</comment>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Goals met in this lesson: %1 of %2</source>
        <translation>本課已達成 %1/%2 個目標</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>請先做出預測。</translation>
    </message>
    <message>
        <source>Go to Step %1</source>
        <comment>of a lesson</comment>
        <translation>轉到第 %1 步</translation>
    </message>
    <message>
        <source>Reset Step</source>
        <translation>重設本步驟</translation>
    </message>
    <message>
        <source>Try Lesson</source>
        <translation>試做本課</translation>
    </message>
    <message>
        <source>Step %1 now starts like this.</source>
        <translation>第 %1 步現在從這個狀態開始。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>✓ met   ✗ wrong   – not done. Double-click an answer to open it.</source>
        <translation>✓ 達成   ✗ 答錯   – 未完成。按兩下可以開啟一份作業。</translation>
    </message>
    <message>
        <source>Save Marks</source>
        <translation>儲存成績</translation>
    </message>
    <message>
        <source>The marks were not saved.</source>
        <translation>成績未能儲存。</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>儲存 CSV…</translation>
    </message>
    <message>
        <source>Folder of Answers</source>
        <translation>選擇作業所在的資料夾</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>The answers could not be marked.</source>
        <translation>無法批改作業。</translation>
    </message>
    <message>
        <source>That folder holds no answers.</source>
        <translation>這個資料夾裡沒有作業。</translation>
    </message>
    <message>
        <source>Answers are .graze files.</source>
        <translation>作業是 .graze 檔案。</translation>
    </message>
    <message>
        <source>%1-marks</source>
        <comment>a file</comment>
        <translation>%1-成績</translation>
    </message>
    <message>
        <source>Course to Pack</source>
        <translation>選擇要打包的課程</translation>
    </message>
    <message>
        <source>Where to Put the Packed Course</source>
        <translation>選擇打包後的存放位置</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>正在打包…</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) packed.</source>
        <translation>
            <numerusform>已打包 %n 課。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand out the whole folder “%1”.</source>
        <translation>把整個資料夾「%1」發給學生即可。</translation>
    </message>
    <message>
        <source>The course was not packed.</source>
        <translation>課程未能打包。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Your name, as the teacher should see it:</source>
        <translation>你的姓名（老師批改時會看到）：</translation>
    </message>
    <message>
        <source>Save Answer</source>
        <translation>儲存作業</translation>
    </message>
    <message>
        <source>Lesson to Mark Against</source>
        <translation>選擇按哪一課批改</translation>
    </message>
    <message>
        <source>Start this lesson over?</source>
        <translation>要重新開始本課嗎？</translation>
    </message>
    <message>
        <source>Its goals are open again, and the scene is put back.</source>
        <translation>所有目標將變為未達成，場景也會恢復原樣。</translation>
    </message>
    <message>
        <source>&amp;Start Over</source>
        <translation>重新開始(&amp;S)</translation>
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
        <translation>重新開始本課…</translation>
    </message>
    <message>
        <source>Edit Lesson…</source>
        <translation>編輯本課…</translation>
    </message>
    <message>
        <source>Start This Step Like This</source>
        <translation>本步驟從目前狀態開始</translation>
    </message>
    <message>
        <source>Pack Course…</source>
        <translation>打包課程…</translation>
    </message>
    <message>
        <source>Mark Answers…</source>
        <translation>批改作業…</translation>
    </message>
    <message>
        <source>This Lesson</source>
        <translation>本課</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>教學</translation>
    </message>
    <message>
        <source>%1-answer</source>
        <comment>a file</comment>
        <translation>%1-作業</translation>
    </message>
    <message>
        <source>They are so near to touching that rounding decides.</source>
        <translation>兩者幾乎恰好接觸，結果取決於捨入誤差。</translation>
    </message>
    <message>
        <source>Asking your program…</source>
        <translation>正在詢問你的程式…</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>a button</comment>
        <translation>測試</translation>
    </message>
    <message>
        <source>Show the Failing Case</source>
        <translation>顯示出錯的案例</translation>
    </message>
    <message>
        <source>Messages of the program or the compiler</source>
        <translation>程式或編譯器的訊息</translation>
    </message>
    <message>
        <source>False hit: yours says hit</source>
        <translation>誤判：你的答案是碰撞</translation>
    </message>
    <message>
        <source>Miss: yours says no hit</source>
        <translation>漏判：你的答案是不碰撞</translation>
    </message>
    <message>
        <source>First write a starter, choose a file, or type a command to run.</source>
        <translation>請先新增起始程式碼、選擇檔案，或輸入要執行的指令。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在測試…</translation>
    </message>
    <message>
        <source>The test was canceled.</source>
        <translation>測試已取消。</translation>
    </message>
    <message>
        <source>The test could not finish.</source>
        <translation>測試沒能完成。</translation>
    </message>
    <message>
        <source>Graze tries your own collision function on hundreds of cases, and shows where it is wrong. Begin with New Starter.</source>
        <translation>Graze 會用幾百個案例測試你自己寫的碰撞函式，並顯示它錯在哪裡。先按「新增起始程式碼」。</translation>
    </message>
    <message>
        <source>Write your function in “%1” with any editor, and press Test. From then on, saving the file tests it again.</source>
        <translation>用任何編輯器在「%1」中寫好函式，然後按「測試」。此後每次儲存檔案都會重新測試。</translation>
    </message>
    <message>
        <source>Drag %1. Yours is wrong wherever its ring lies on:</source>
        <translation>拖曳 %1。圓環落在這些區域時，你的函式就會答錯：</translation>
    </message>
    <message>
        <source>Either answer</source>
        <translation>怎麼答都算對</translation>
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
        <translation>新增起始程式碼</translation>
    </message>
    <message>
        <source>Write a program with one function to fill in</source>
        <translation>產生一份程式，只留一個函式給你填寫</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>選擇檔案…</translation>
    </message>
    <message>
        <source>Problem</source>
        <comment>an exercise</comment>
        <translation>題目</translation>
    </message>
    <message>
        <source>A touch</source>
        <translation>恰好接觸</translation>
    </message>
    <message>
        <source>File</source>
        <comment>of source code</comment>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>編譯</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a command</comment>
        <translation>執行</translation>
    </message>
    <message>
        <source>Limit (s)</source>
        <translation>時限（秒）</translation>
    </message>
    <message>
        <source>The longest that one run of your program may take, in seconds</source>
        <translation>你的程式每次執行的時限，單位為秒</translation>
    </message>
    <message>
        <source>It runs in the file&apos;s folder, without a shell. %1 stands for a temporary file.</source>
        <translation>指令在該檔案所在的資料夾中執行，不經過 shell。%1 代表一個暫存檔。</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Choose Your Code</source>
        <translation>選擇你的程式碼</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>原始碼檔案</translation>
    </message>
    <message>
        <source>The starter was not saved.</source>
        <translation>起始程式碼沒有儲存。</translation>
    </message>
    <message>
        <source>Test My Code</source>
        <translation>測試我的程式碼</translation>
    </message>
    <message>
        <source>%1 of %2 cases failed.</source>
        <translation>%2 個測試案例中有 %1 個出錯。</translation>
    </message>
    <message>
        <source>False hits: %1. Misses: %2.</source>
        <translation>誤判 %1 個，漏判 %2 個。</translation>
    </message>
    <message>
        <source>Keep Only the Scene</source>
        <translation>只保留場景</translation>
    </message>
    <message>
        <source>Keep the changes to the lesson?</source>
        <translation>要保留對這一課的修改嗎？</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>Only what is saved is packed.</source>
        <translation>只有已儲存的內容才會打包。</translation>
    </message>
    <message>
        <source>Find Action</source>
        <translation>尋找指令</translation>
    </message>
    <message>
        <source>Type the name of an action, a panel or a lesson</source>
        <translation>輸入指令、面板或課程的名稱，中英文均可</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Up, Down: choose. Enter: run. Esc: close.</source>
        <translation>↑、↓：選擇。Enter：執行。Esc：關閉。</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>沒有找到這個名稱。</translation>
    </message>
    <message>
        <source>Goes to the Level layout first.</source>
        <translation>會先切換到關卡版面。</translation>
    </message>
    <message>
        <source>Goes to the Lab first.</source>
        <translation>會先進入實驗室。</translation>
    </message>
    <message>
        <source>Goes back to the scene first.</source>
        <translation>會先回到場景。</translation>
    </message>
    <message>
        <source>Opens the selected sprite&apos;s colliders first.</source>
        <translation>會先開始編輯所選精靈的碰撞體。</translation>
    </message>
    <message>
        <source>It cannot be used just now.</source>
        <translation>現在無法使用。</translation>
    </message>
    <message>
        <source>Select a sprite first.</source>
        <translation>請先選取一個精靈。</translation>
    </message>
    <message>
        <source>Select a sprite with several frames first.</source>
        <translation>請先選取一個有多影格的精靈。</translation>
    </message>
    <message>
        <source>Select a sprite whose art is linked first.</source>
        <translation>請先選取一個素材已關聯的精靈。</translation>
    </message>
    <message>
        <source>Open a map first.</source>
        <translation>請先開啟一張地圖。</translation>
    </message>
    <message>
        <source>Select a box or a point first.</source>
        <translation>請先選取一個框或點。</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>請先選取要操作的內容。</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>複製圖片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <comment>of drawing</comment>
        <translation>疊放次序(&amp;O)</translation>
    </message>
    <message>
        <source>Select a sprite with an image first.</source>
        <translation>請先選取一個帶圖像的精靈。</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>開啟範例</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>你想做什麼？</translation>
    </message>
    <message>
        <source>Open a Character&apos;s Art</source>
        <translation>開啟角色素材</translation>
    </message>
    <message>
        <source>Animations, sheets and atlases</source>
        <translation>動畫、精靈表和圖集</translation>
    </message>
    <message>
        <source>Open a Level</source>
        <translation>開啟關卡</translation>
    </message>
    <message>
        <source>Tiled and LDtk maps</source>
        <translation>Tiled 和 LDtk 地圖</translation>
    </message>
    <message>
        <source>Try Two Shapes</source>
        <translation>試試兩個形狀</translation>
    </message>
    <message>
        <source>Drag a circle across a rectangle, and see why they hit.</source>
        <translation>把圓拖過矩形，看看它們為什麼碰撞。</translation>
    </message>
    <message>
        <source>Learn Collision…</source>
        <translation>學習碰撞偵測…</translation>
    </message>
    <message>
        <source>Short lessons, from boxes to GJK, that check your work.</source>
        <translation>從包圍盒到 GJK 的短課，邊做邊檢查。</translation>
    </message>
    <message>
        <source>Step Through an Algorithm</source>
        <translation>單步示範演算法</translation>
    </message>
    <message>
        <source>Separating axes, GJK, rays and more, line by line.</source>
        <translation>逐行看懂分離軸、GJK、射線等演算法。</translation>
    </message>
    <message>
        <source>Debug My Collision Code</source>
        <translation>給我的碰撞程式碼找錯</translation>
    </message>
    <message>
        <source>Find the case that your own function gets wrong.</source>
        <translation>找出你自己寫的函式在哪種情況下出錯。</translation>
    </message>
    <message>
        <source>Give a Character Hitboxes…</source>
        <translation>給角色加判定框…</translation>
    </message>
    <message>
        <source>From Aseprite or a sprite sheet to your game engine.</source>
        <translation>從 Aseprite 或精靈表，一直做到遊戲引擎。</translation>
    </message>
    <message>
        <source>Check a Level…</source>
        <translation>檢查關卡…</translation>
    </message>
    <message>
        <source>Find the cracks, ledges and leaks of a Tiled or LDtk map.</source>
        <translation>找出 Tiled 或 LDtk 地圖的縫隙、台階和缺口。</translation>
    </message>
    <message>
        <source>&amp;Empty Scene</source>
        <translation>空白場景(&amp;E)</translation>
    </message>
    <message>
        <source>Open a lesson first.</source>
        <translation>請先開啟一課。</translation>
    </message>
    <message>
        <source>Select a tile of a map first.</source>
        <translation>請先選取地圖的一個圖塊。</translation>
    </message>
    <message>
        <source>The level has no findings.</source>
        <translation>關卡中沒有發現問題。</translation>
    </message>
    <message>
        <source>Go to a crack or a ledge first.</source>
        <translation>請先轉到一處縫隙或台階。</translation>
    </message>
    <message>
        <source>No tile&apos;s shapes have been changed.</source>
        <translation>還沒有修改過任何圖塊的形狀。</translation>
    </message>
    <message>
        <source>The scene has no saved exports.</source>
        <translation>場景中沒有儲存的匯出項目。</translation>
    </message>
    <message>
        <source>The scene is not playing.</source>
        <translation>場景沒有在播放。</translation>
    </message>
    <message>
        <source>Find Action…</source>
        <translation>尋找指令…</translation>
    </message>
    <message>
        <source>L&amp;ab</source>
        <comment>a menu</comment>
        <translation>實驗室(&amp;A)</translation>
    </message>
    <message>
        <source>Edit a sprite&apos;s colliders first.</source>
        <translation>請先開始編輯一個精靈的碰撞體。</translation>
    </message>
    <message>
        <source>Select a polygon or a polyline among a sprite&apos;s colliders first.</source>
        <translation>請先在精靈的碰撞體中選取一個多邊形或折線。</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>a menu of tools</comment>
        <translation>繪製(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <comment>a menu</comment>
        <translation>縮放(&amp;Z)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在統計…</translation>
    </message>
    <message>
        <source>Last answer · updating…</source>
        <translation>上一次的結果 · 正在更新…</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>正在更新…</translation>
    </message>
    <message>
        <source>Loops</source>
        <comment>a move does</comment>
        <translation>循環</translation>
    </message>
    <message>
        <source>In the game, a move that loops strikes again and again. Clear this to play it once.</source>
        <translation>循環的招式在遊戲裡會一直出招。取消勾選則只播放一次。</translation>
    </message>
    <message>
        <source>Choose an animation to see its frame data and reach.</source>
        <translation>選擇一個動畫，即可檢視它的影格資料和攻擊距離。</translation>
    </message>
    <message>
        <source>Go on with the scene “%1”?</source>
        <translation>要接著做場景「%1」嗎？</translation>
    </message>
    <message>
        <source>It holds the earlier work on “%1”, and follows that file&apos;s changes.</source>
        <translation>之前為「%1」做的內容都在這個場景裡，它也會跟進該檔案的改動。</translation>
    </message>
    <message>
        <source>&amp;Open the Scene</source>
        <translation>開啟場景(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Start Anew</source>
        <translation>從頭開始(&amp;S)</translation>
    </message>
    <message>
        <source>Exported. Next, give the collision layers fixed numbers.</source>
        <translation>已匯出。接下來請固定碰撞層的編號。</translation>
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
        <translation>不是 %1。如果挪動過什麼，請先重設再看。</translation>
    </message>
    <message>
        <source>Test case</source>
        <translation>測試案例</translation>
    </message>
    <message>
        <source>Everything is reviewed.</source>
        <translation>已全部複查完畢。</translation>
    </message>
    <message>
        <source>Everything is reviewed. Ctrl+Shift+E exports again.</source>
        <translation>已全部複查完畢。按 Ctrl+Shift+E 重新匯出。</translation>
    </message>
    <message>
        <source>Its picture moved, and so did its colliders, except those that are on all frames.</source>
        <translation>畫面移動了，碰撞體也已跟著移動；存在於所有影格的碰撞體不動。</translation>
    </message>
    <message numerus="yes">
        <source>Mended %n finding(s). Ctrl+T saves the shapes to the tileset.</source>
        <translation>
            <numerusform>已修復 %n 個問題。按 Ctrl+T 可將形狀儲存到圖塊集。</numerusform>
        </translation>
    </message>
    <message>
        <source>World&apos;s edge</source>
        <translation>世界邊界</translation>
    </message>
    <message>
        <source>Snapping shapes…</source>
        <translation>正在貼齊形狀…</translation>
    </message>
    <message>
        <source>No snap mends what is left. Click a finding, and edit its shapes.</source>
        <translation>剩下的問題無法靠貼齊修復。請按一下問題，再編輯它的形狀。</translation>
    </message>
    <message>
        <source>Snap All</source>
        <translation>全部貼齊</translation>
    </message>
    <message>
        <source>Mend every crack and ledge that a snap can, in one undo step.</source>
        <translation>修復所有能靠貼齊修復的縫隙和台階，可以一步復原。</translation>
    </message>
    <message>
        <source>Whether your game stops the player at the edge of the world</source>
        <translation>遊戲是否會在世界邊界擋住玩家</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the world&apos;s edge</comment>
        <translation>敞開</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>A wall, but open below</source>
        <translation>牆，底部敞開</translation>
    </message>
    <message>
        <source>The manual was not found.</source>
        <translation>找不到手冊。</translation>
    </message>
    <message>
        <source>It is the folder “docs” that comes with Graze.</source>
        <translation>手冊在 Graze 附帶的「docs」資料夾中。</translation>
    </message>
    <message>
        <source>No program opened the manual. This is its first page:</source>
        <translation>沒有能開啟手冊的程式。手冊的首頁是：</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手冊</translation>
    </message>
</context>
</TS>
