<?xml version="1.0" encoding="UTF-8"?>
<!-- Kiln has no domain, so its identifier is under "local", and there is no home page. -->
<component type="desktop-application">
  <id>local.kiln.Kiln</id>
  <name>Kiln</name>
  <summary>Build and publish a game's content for every platform</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="local.kiln">
    <name>The Kiln developers</name>
  </developer>
  <description>
    <p>
      Kiln is a content manager for game teams. It turns textures, models, sounds, fonts, shaders, strings and levels
      into what each platform needs, rebuilds only what has changed, and says why.
    </p>
    <p>It publishes versions for a game to load, from its window or from its command line.</p>
  </description>
  <launchable type="desktop-id">kiln.desktop</launchable>
  <provides>
    <binary>kiln</binary>
    <binary>kiln-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
