<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tablee">
    <comment>Tablée game</comment>
    <comment xml:lang="fr">Partie de Tablée</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tablee.Tablee"/>
    <glob pattern="*.tablee"/>
  </mime-type>
</mime-info>
