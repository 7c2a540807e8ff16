<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.minewise.Minewise</id>
  <name>Minewise</name>
  <name xml:lang="zh-CN">Minewise 扫雷</name>
  <summary>Minesweeper with a coach that explains every move</summary>
  <summary xml:lang="zh-CN">带教练的扫雷，每一步都讲得明白</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Play fast, switch hints on while you learn, or step through an auto-solve. Minewise reviews your games, teaches logic, guessing and speed, and has a new board and puzzles every day.</p>
    <p xml:lang="zh-CN">可以竞速，可以边学边开提示，也可以一步步看自动求解。Minewise 会复盘你的对局，讲解推理、猜雷和提速，每天还有新的盘面和题目。</p>
  </description>
  <launchable type="desktop-id">minewise.desktop</launchable>
  <provides>
    <binary>minewise</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
