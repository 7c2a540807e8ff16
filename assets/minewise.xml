<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <comment xml:lang="zh_CN">扫雷局面</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="minewise"/>
    <glob pattern="*.mine"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷布局</comment>
    <generic-icon name="minewise"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-recording">
    <comment>Minesweeper recording</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <generic-icon name="minewise"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.evfs"/>
    <glob pattern="*.rawvf"/>
    <!-- The shared database gives this ending to AVI video, at the usual weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.rmv"/>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minewise-backup">
    <comment>Minewise backup</comment>
    <comment xml:lang="zh_CN">Minewise 备份</comment>
    <sub-class-of type="application/gzip"/>
    <generic-icon name="minewise"/>
    <glob pattern="*.minewise"/>
  </mime-type>
</mime-info>
