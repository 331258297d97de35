<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Problem</name>
    <message>
        <source>An audit can try at most %1 (2^28) positions, but "%2" and "%3" need %4. Scale them down.</source>
        <translation>誤差分析最多只能嘗試 %1（2^28）個位置，但「%2」和「%3」需要 %4 個。請縮小它們。</translation>
    </message>
    <message>
        <source>The method "%1" cannot be audited. Choose box, distance or shape.</source>
        <translation>方法「%1」無法進行誤差分析。請選擇 box、distance 或 shape。</translation>
    </message>
    <message>
        <source>Colliders can only be fitted to an image, and this asset has none.</source>
        <translation>碰撞體只能依影像擬合，而此素材沒有影像。</translation>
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
</context>
</TS>
