<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tablee.Tablee</id>
  <name>Tablée</name>
  <summary>A box of number games</summary>
  <summary xml:lang="fr">Une boîte de jeux de nombres</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Play Rummikub, or the mental-arithmetic card game Quatr’Opérations, against five levels of computer player or with other people around one screen. Every move is saved.</p>
    <p xml:lang="fr">Jouez au Rummikub, ou au jeu de calcul mental Quatr’Opérations, contre cinq niveaux d’ordinateur ou à plusieurs autour d’un écran. Chaque coup est enregistré.</p>
  </description>
  <launchable type="desktop-id">org.tablee.Tablee.desktop</launchable>
  <provides>
    <binary>tablee</binary>
    <mediatype>application/x-tablee</mediatype>
  </provides>
  <screenshots>
    <screenshot type="default">
      <caption>A turn of Rummikub</caption>
      <caption xml:lang="fr">Un tour de Rummikub</caption>
      <image>https://example.org/pictures/rummikub.png</image>
    </screenshot>
    <screenshot>
      <caption>A calculation in Quatr’Opérations</caption>
      <caption xml:lang="fr">Un calcul de Quatr’Opérations</caption>
      <image>https://example.org/pictures/quatrops.png</image>
    </screenshot>
  </screenshots>
  <content_rating type="oars-1.1"/>
</component>
