<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-epilogue">
    <comment>Epilogue project</comment>
    <comment xml:lang="de">Epilogue-Projekt</comment>
    <comment xml:lang="zh_CN">Epilogue 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="epilogue"/>
    <glob pattern="*.epilogue"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="EPLG"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
