<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Problem</name>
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
        <translation>名稱不能空白。</translation>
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
        <source>This is not a Graze scene: it lacks "format": "graze-scene".</source>
        <translation>這不是 Graze 場景：缺少 "format": "graze-scene"。</translation>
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
        <source>%1 is not a straight quotation mark. Replace it with ".</source>
        <translation>%1 不是半形雙引號，請改為 "。</translation>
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
        <source>There is not enough memory to read the file.</source>
        <translation>記憶體不足，無法讀取此檔案。</translation>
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
        <source>Expected a color, such as "#ff8800", but found: %1</source>
        <translation>此處應為色彩，如 "#ff8800"，實際為：%1</translation>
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
        <source>Further warnings that are not listed: %1.</source>
        <translation>另有 %1 則警告未列出。</translation>
    </message>
    <message>
        <source>The format is unknown. Graze opens its own scenes, which hold "format": "graze-scene", Tiled maps and tilesets, Aseprite JSON, and JSON or XML atlases.</source>
        <translation>無法辨識檔案格式。Graze 可以開啟自己的場景（含有 "format": "graze-scene"）、Tiled 地圖和圖塊集、Aseprite JSON，以及 JSON 或 XML 圖集。</translation>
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
        <source>Expected two layer names, such as ["hurt", "hurt"].</source>
        <translation>此處應為兩個碰撞層的名稱，如 ["hurt", "hurt"]。</translation>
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
        <source>Animations skipped because their pictures are missing or lie on several pages: %1.</source>
        <translation>已略過 %1 個動畫：其圖片遺失或分散在多頁上。</translation>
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
        <source>Pivots replaced by the first of their asset, which can have only one: %1.</source>
        <translation>一個素材只能有一個軸心，有 %1 個軸心已改用所屬素材的第一個。</translation>
    </message>
    <message>
        <source>Frames padded to the size of the largest in their animation: %1.</source>
        <translation>有 %1 個影格已補齊至所屬動畫中最大影格的尺寸。</translation>
    </message>
    <message>
        <source>Tags skipped because the sheet lacks their frames: %1.</source>
        <translation>已略過 %1 個標籤：精靈表中沒有它們的影格。</translation>
    </message>
    <message>
        <source>Tags and slices skipped because the sheet holds several sprites and does not say whose they are: %1.</source>
        <translation>已略過 %1 個標籤和切片：精靈表含有多個精靈，但未說明它們屬於哪一個。</translation>
    </message>
    <message>
        <source>Slices skipped because they are on none of the frames: %1.</source>
        <translation>已略過 %1 個切片：它們不在任何影格上。</translation>
    </message>
    <message>
        <source>Animations that play here in one direction and at a steady rate, while their assets keep the exact timing: %1.</source>
        <translation>有 %1 個動畫在這裡以單向、等速播放，素材中仍保留其準確的時間設定。</translation>
    </message>
    <message>
        <source>The sheet's tags and slices, times its frames, are over the limit of %1.</source>
        <translation>精靈表的標籤與切片數乘以影格數，超過 %1 的上限。</translation>
    </message>
    <message>
        <source>Pictures packed as polygons and read as rectangles, which may show parts of their neighbors: %1.</source>
        <translation>有 %1 張圖片以多邊形打包，現以矩形讀取，可能帶有相鄰圖片的一部分。</translation>
    </message>
    <message>
        <source>The sheet was exported at scale %1. Sizes are those of its image.</source>
        <translation>此精靈表以 %1 倍匯出，尺寸以其圖片為準。</translation>
    </message>
    <message>
        <source>Tags with an unknown direction, read as forward: %1.</source>
        <translation>有 %1 個標籤的播放方向無法辨識，已視為正向。</translation>
    </message>
    <message>
        <source>The atlas's other page “%1” does not exist, so its pictures are left out.</source>
        <translation>圖集的另一頁「%1」不存在，其中的圖片未匯入。</translation>
    </message>
    <message>
        <source>An atlas can have at most %1 files.</source>
        <translation>一個圖集最多只能有 %1 個檔案。</translation>
    </message>
    <message>
        <source>Positions and sizes rounded to whole pixels: %1.</source>
        <translation>有 %1 個位置和尺寸已四捨五入至整數像素。</translation>
    </message>
    <message>
        <source>Elements skipped because they are not a SubTexture: %1.</source>
        <translation>已略過 %1 個不是 SubTexture 的元素。</translation>
    </message>
</context>
</TS>
