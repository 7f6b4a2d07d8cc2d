<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.epilogue.Epilogue</id>
  <name>Epilogue</name>
  <summary>Workbench for story-ending benchmarks</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Epilogue shows whether a benchmark such as Story Cloze is solved by understanding the story, or by cues in
      the endings alone. Models, simple rules and people are measured on the same items, in one project file.
    </p>
  </description>
  <launchable type="desktop-id">epilogue.desktop</launchable>
  <provides>
    <binary>epilogue</binary>
    <mediatype>application/x-epilogue</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
