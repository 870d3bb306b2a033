<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-easel">
    <comment>Easel document</comment>
    <comment xml:lang="zh_CN">Easel 文档</comment>
    <sub-class-of type="application/json"/>
    <icon name="easel"/>
    <glob pattern="*.easel"/>
  </mime-type>
  <mime-type type="application/x-unity-prefab">
    <comment>Unity prefab</comment>
    <comment xml:lang="zh_CN">Unity 预制体</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.prefab"/>
  </mime-type>
  <mime-type type="application/x-unity-scene">
    <comment>Unity scene</comment>
    <comment xml:lang="zh_CN">Unity 场景</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.unity"/>
  </mime-type>
</mime-info>
