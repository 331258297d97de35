<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="8" tileheight="8" spacing="1" margin="1" tilecount="9" columns="3">
 <tileoffset x="1" y="-2"/>
 <image source="tiles.png" trans="ff00ff" width="32" height="32"/>
 <tile id="0" type="solid">
  <objectgroup><object id="1" x="1" y="1" width="6" height="6"><ellipse/></object><object id="2" x="0" y="0" width="8" height="2" rotation="15"/></objectgroup>
  <animation><frame tileid="0" duration="100"/><frame tileid="1" duration="50"/></animation>
 </tile>
</tileset>
