<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.slipway.Studio</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <name>Slipway</name>
  <summary>See what OpenShift will do with your manifests</summary>
  <developer id="org.slipway">
    <name>The Slipway maintainers</name>
  </developer>
  <description>
    <p>
      Slipway is a studio for OpenShift cluster architects. As you edit manifests, it shows which feature gates are on,
      what each node gets, whether the API server takes each object, and what a change or an upgrade does to the nodes.
    </p>
    <p>It needs no cluster and opens no socket. Its command line gives the same answers in scripts and CI.</p>
  </description>
  <launchable type="desktop-id">org.slipway.Studio.desktop</launchable>
  <provides>
    <binary>slipway</binary>
    <binary>slipway-studio</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
