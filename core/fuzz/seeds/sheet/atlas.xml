<?xml version="1.0" encoding="UTF-8"?>
<!-- The same stone as in atlas.json. -->
<TextureAtlas imagePath="things.png">
  <SubTexture name="stone" x="20" y="10" width="2" height="3" rotated="true" frameX="-1" frameY="-2" frameWidth="5" frameHeight="4"/>
  <SubTexture name="fly00" x="0" y="0" width="8" height="8" pivotX="4" pivotY="7.5"/>
  <SubTexture name="fly01" x="8.2" y="0" width="8" height="8"/>
  <SubTexture name="stone" X=" 30" y="0" width="9" height="9"/>
</TextureAtlas>
