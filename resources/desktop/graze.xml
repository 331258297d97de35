<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-graze">
    <comment>Graze scene</comment>
    <comment xml:lang="zh_CN">Graze 场景</comment>
    <comment xml:lang="zh_TW">Graze 場景</comment>
    <sub-class-of type="application/json"/>
    <icon name="graze"/>
    <glob pattern="*.graze"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;graze-scene&quot;"/>
    </magic>
  </mime-type>
</mime-info>
