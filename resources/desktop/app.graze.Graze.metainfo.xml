<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.graze.Graze</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Graze</name>
  <summary>See where sprites overlap, and why</summary>
  <summary xml:lang="zh_CN">查看精灵在哪里重叠、为什么重叠</summary>
  <summary xml:lang="zh_TW">查看精靈在哪裡重疊、為什麼重疊</summary>
  <description>
    <p>
      Graze is a 2D collision editor for people who learn, teach or make games. It shows the overlap of two sprites as
      you drag them, explains each verdict, measures how far a hitbox is from its art, and fits a better one. It reads
      Tiled and LDtk maps, Aseprite sheets and atlases, and exports to Tiled, Godot, JSON and C++.
    </p>
    <p xml:lang="zh_CN">
      Graze 是一款 2D 碰撞编辑器，面向学习、讲授或制作游戏的人。它在拖动时显示两个精灵的重叠区域，解释每个结论，测量碰撞体与图像的偏差，并拟合更好的碰撞体。它可以读取 Tiled 和 LDtk 地图、Aseprite 精灵表和图集，并导出为 Tiled、Godot、JSON 和 C++。
    </p>
    <p xml:lang="zh_TW">
      Graze 是一款 2D 碰撞編輯器，適合學習、講授或製作遊戲的人。它在拖曳時顯示兩個精靈的重疊區域，解釋每個結論，測量碰撞體與圖像的偏差，並擬合更好的碰撞體。它可以讀取 Tiled 和 LDtk 地圖、Aseprite 精靈表和圖集，並匯出為 Tiled、Godot、JSON 和 C++。
    </p>
  </description>
  <launchable type="desktop-id">graze.desktop</launchable>
  <provides>
    <binary>graze</binary>
    <mediatype>application/x-graze</mediatype>
  </provides>
  <languages>
    <lang percentage="100">zh_CN</lang>
    <lang percentage="100">zh_TW</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
