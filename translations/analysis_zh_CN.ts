<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Problem</name>
    <message>
        <source>An audit can try at most %1 (2^28) positions, but "%2" and "%3" need %4. Scale them down.</source>
        <translation>误差分析最多只能尝试 %1（2^28）个位置，但“%2”和“%3”需要 %4 个。请缩小它们。</translation>
    </message>
    <message>
        <source>The method "%1" cannot be audited. Choose box, distance or shape.</source>
        <translation>方法“%1”无法进行误差分析。请选择 box、distance 或 shape。</translation>
    </message>
    <message>
        <source>Colliders can only be fitted to an image, and this asset has none.</source>
        <translation>碰撞体只能按图像拟合，而此素材没有图像。</translation>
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
</context>
</TS>
