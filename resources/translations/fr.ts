<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>The source code of this exact version, unchanged:</source>
        <translation>Le code source de cette version exacte, non modifiée&#xa0;:</translation>
    </message>
    <message>
        <source>Tablée is free software, made with Qt. Each LGPL licence below says where to get that part’s source code. The names Rummikub and Quatr’Opérations belong to their owners, with whom this project is not affiliated.</source>
        <translation>Tablée est un logiciel libre, fait avec Qt. Chaque licence LGPL ci-dessous indique où trouver le code source du composant. Les noms Rummikub et Quatr’Opérations appartiennent à leurs propriétaires, avec qui ce projet n’a aucun lien.</translation>
    </message>
</context>
<context>
    <name>Accessibility</name>
    <message>
        <source>{piece}, in {set}</source>
        <translation>{piece}, dans {set}</translation>
    </message>
    <message>
        <source>{zone}, row {row}, place {place}</source>
        <translation>{zone}, ligne {row}, place {place}</translation>
    </message>
    <message>
        <source>Holding {piece}, over {target}</source>
        <translation>{piece} en main, au-dessus de&#xa0;: {target}</translation>
    </message>
    <message>
        <source>{piece}, just played</source>
        <translation>{piece}, que vous venez de poser</translation>
    </message>
    <message>
        <source>{piece}, new</source>
        <translation>{piece}, nouveau</translation>
    </message>
    <message>
        <source>{piece}, hinted</source>
        <translation>{piece}, conseillé</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Tablée backups</source>
        <translation>Sauvegardes Tablée</translation>
    </message>
    <message>
        <source>Everything is backed up</source>
        <translation>Tout est sauvegardé</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>People: {people}. Classes: {classes}. Saved games: {games}.</source>
        <translation>Personnes&#xa0;: {people}. Classes&#xa0;: {classes}. Parties enregistrées&#xa0;: {games}.</translation>
    </message>
    <message>
        <source>The people, records, classes and settings on this computer go, and those of the backup take their place. The saved games here stay.</source>
        <translation>Les personnes, les résultats, les classes et les réglages de cet ordinateur sont remplacés par ceux de la sauvegarde. Les parties enregistrées ici sont conservées.</translation>
    </message>
    <message>
        <source>Restore the backup of {day}?</source>
        <translation>Restaurer la sauvegarde du {day}&#xa0;?</translation>
    </message>
    <message>
        <source>Back up first…</source>
        <translation>Sauvegarder d’abord…</translation>
    </message>
    <message>
        <source>The records, classes, settings and games of the backup are here.</source>
        <translation>Les résultats, les classes, les réglages et les parties de la sauvegarde sont en place.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>La sauvegarde est restaurée</translation>
    </message>
    <message>
        <source>The file is damaged, or is no backup made by Tablée.</source>
        <translation>Le fichier est abîmé, ou ce n’est pas une sauvegarde de Tablée.</translation>
    </message>
    <message>
        <source>It holds more than the limit of 2 GB.</source>
        <translation>Son contenu dépasse la limite de 2 Go.</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>La sauvegarde n’a pas été restaurée</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Tout annuler</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Done: next player</source>
        <translation>Fini&#xa0;: au suivant</translation>
    </message>
    <message>
        <source>You can play as soon as the host is back.</source>
        <translation>Le jeu reprendra dès que l’hôte sera de retour.</translation>
    </message>
    <message>
        <source>Arrange your rack if you like, then pass the screen on.</source>
        <translation>Rangez votre jeu si vous voulez, puis passez l’écran.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Touch or click the table to go on.</source>
        <translation>C’est un tour passé. Pour reprendre, il suffit de toucher la table ou de cliquer dessus.</translation>
    </message>
    <message>
        <source>The turn that you had begun could not be brought back. Start it again.</source>
        <translation>Le tour que vous aviez commencé n’a pas pu être retrouvé. Recommencez-le.</translation>
    </message>
    <message>
        <source>That move is not possible now.</source>
        <translation>Ce coup n’est pas possible pour l’instant.</translation>
    </message>
    <message>
        <source>{set}, locked</source>
        <translation>{set}, verrouillée</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>C’est le tour de quelqu’un d’autre.</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Pip</source>
        <translation>Piou</translation>
    </message>
    <message>
        <source>Cheep! So many at once!</source>
        <translation>Piou&#xa0;! Tout ça d’un coup&#xa0;!</translation>
    </message>
    <message>
        <source>Wow! Can I learn that?</source>
        <translation>Ouah&#xa0;! Je peux apprendre&#xa0;?</translation>
    </message>
    <message>
        <source>That ruffled all my fluff!</source>
        <translation>J’en ai le duvet tout ébouriffé&#xa0;!</translation>
    </message>
    <message>
        <source>I lost count!</source>
        <translation>J’ai perdu le compte&#xa0;!</translation>
    </message>
    <message>
        <source>Ooh, the joker moved!</source>
        <translation>Oh, le joker a bougé&#xa0;!</translation>
    </message>
    <message>
        <source>Is that allowed? It is? Ooh!</source>
        <translation>On a le droit&#xa0;? Oui&#xa0;? Oh&#xa0;!</translation>
    </message>
    <message>
        <source>Come back, little joker!</source>
        <translation>Reviens, petit joker&#xa0;!</translation>
    </message>
    <message>
        <source>The joker has a new nest!</source>
        <translation>Le joker a un nouveau nid&#xa0;!</translation>
    </message>
    <message>
        <source>Only one left? Already?</source>
        <translation>Presque plus rien&#xa0;? Déjà&#xa0;?</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Attendez-moi&#xa0;!</translation>
    </message>
    <message>
        <source>Eek! Nearly over!</source>
        <translation>Aïe&#xa0;! C’est presque fini&#xa0;!</translation>
    </message>
    <message>
        <source>I can hardly look!</source>
        <translation>Je n’ose pas regarder&#xa0;!</translation>
    </message>
    <message>
        <source>You did it! Cheep, cheep!</source>
        <translation>Gagné&#xa0;! Piou, piou&#xa0;!</translation>
    </message>
    <message>
        <source>When I grow up, I will play like you.</source>
        <translation>Quand je serai grand, je jouerai comme ça.</translation>
    </message>
    <message>
        <source>That was fun! Again, again!</source>
        <translation>C’était rigolo&#xa0;! Encore, encore&#xa0;!</translation>
    </message>
    <message>
        <source>Back into my shell I go.</source>
        <translation>Je retourne dans ma coquille.</translation>
    </message>
    <message>
        <source>I won? I won!</source>
        <translation>J’ai gagné&#xa0;? J’ai gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Wait until I tell Mum!</source>
        <translation>Je vais le dire à Maman&#xa0;!</translation>
    </message>
    <message>
        <source>Not bad for a chick!</source>
        <translation>Pas mal, pour un poussin&#xa0;!</translation>
    </message>
    <message>
        <source>Cheep, cheep, hooray!</source>
        <translation>Piou, piou, hourra&#xa0;!</translation>
    </message>
    <message>
        <source>One step at a time, you see.</source>
        <translation>Un pas après l’autre, voilà tout.</translation>
    </message>
    <message>
        <source>Oh, am I there already?</source>
        <translation>Oh, je suis déjà arrivée&#xa0;?</translation>
    </message>
    <message>
        <source>A hundred years of practice.</source>
        <translation>Cent ans d’entraînement.</translation>
    </message>
    <message>
        <source>Hop, hop, and home!</source>
        <translation>Hop, hop, et voilà&#xa0;!</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>Reine de la mare&#xa0;!</translation>
    </message>
    <message>
        <source>That was worth the wait!</source>
        <translation>Ça valait la peine d’attendre&#xa0;!</translation>
    </message>
    <message>
        <source>Ho, ho! Honey for me.</source>
        <translation>Ho, ho&#xa0;! À moi le miel.</translation>
    </message>
    <message>
        <source>Big paws, big win.</source>
        <translation>Grosses pattes, grosse victoire.</translation>
    </message>
    <message>
        <source>Now I have earned my nap.</source>
        <translation>J’ai bien mérité ma sieste.</translation>
    </message>
    <message>
        <source>You may applaud now.</source>
        <translation>Vous pouvez applaudir.</translation>
    </message>
    <message>
        <source>Handsome, and clever too!</source>
        <translation>Beau, et malin en plus&#xa0;!</translation>
    </message>
    <message>
        <source>Somebody paint my portrait!</source>
        <translation>Qu’on peigne mon portrait&#xa0;!</translation>
    </message>
    <message>
        <source>Nuts for everyone!</source>
        <translation>Des noisettes pour tout le monde&#xa0;!</translation>
    </message>
    <message>
        <source>I knew where I had put them!</source>
        <translation>Je savais où je les avais mises&#xa0;!</translation>
    </message>
    <message>
        <source>Top of the tree!</source>
        <translation>Tout en haut de l’arbre&#xa0;!</translation>
    </message>
    <message>
        <source>All according to plan.</source>
        <translation>Tout s’est passé comme prévu.</translation>
    </message>
    <message>
        <source>Never turn your back on a fox.</source>
        <translation>On ne tourne pas le dos à un renard.</translation>
    </message>
    <message>
        <source>The cheese is mine, I think.</source>
        <translation>Le fromage est pour moi, je crois.</translation>
    </message>
    <message>
        <source>Patience sees in the dark.</source>
        <translation>La patience voit dans le noir.</translation>
    </message>
    <message>
        <source>Every game is a lesson.</source>
        <translation>Chaque partie est une leçon.</translation>
    </message>
    <message>
        <source>You are nearer than you think.</source>
        <translation>La victoire n’était pas si loin.</translation>
    </message>
    <message>
        <source>Giving treasure away? How odd.</source>
        <translation>Donner son trésor&#xa0;? Quelle idée.</translation>
    </message>
    <message>
        <source>Yes, yes. Fill the table.</source>
        <translation>Oui, oui. Qu’on remplisse la table.</translation>
    </message>
    <message>
        <source>All that glitters…</source>
        <translation>Tout ce qui brille…</translation>
    </message>
    <message>
        <source>More for me to play with.</source>
        <translation>Autant de plus pour moi.</translation>
    </message>
    <message>
        <source>That jewel was to be mine.</source>
        <translation>Ce joyau devait être à moi.</translation>
    </message>
    <message>
        <source>A thief in my cave!</source>
        <translation>Au voleur, dans ma grotte&#xa0;!</translation>
    </message>
    <message>
        <source>Now I am smoking.</source>
        <translation>Voilà que je fume.</translation>
    </message>
    <message>
        <source>I count every joker, you know.</source>
        <translation>Je compte chaque joker, moi.</translation>
    </message>
    <message>
        <source>Who dares come so close?</source>
        <translation>Qui ose venir si près&#xa0;?</translation>
    </message>
    <message>
        <source>I have one eye open now.</source>
        <translation>J’ouvre un œil, à présent.</translation>
    </message>
    <message>
        <source>Is it warm in here?</source>
        <translation>Il fait chaud, ici, non&#xa0;?</translation>
    </message>
    <message>
        <source>Time to count my gold.</source>
        <translation>Il est temps de compter mon or.</translation>
    </message>
    <message>
        <source>A true knight! The gold is yours.</source>
        <translation>Quelle bravoure&#xa0;! Je cède mon or.</translation>
    </message>
    <message>
        <source>All this treasure, and no use.</source>
        <translation>Tout ce trésor, pour rien.</translation>
    </message>
    <message>
        <source>They will sing songs about you.</source>
        <translation>On en fera des chansons.</translation>
    </message>
    <message>
        <source>My fire has gone out.</source>
        <translation>Mon feu s’est éteint.</translation>
    </message>
    <message>
        <source>All at once, in one breath!</source>
        <translation>Tout d’un coup, d’un seul souffle&#xa0;!</translation>
    </message>
    <message>
        <source>Mine, all mine!</source>
        <translation>À moi, tout à moi&#xa0;!</translation>
    </message>
    <message>
        <source>Come back with a bigger sword.</source>
        <translation>Il faudra une plus grande épée.</translation>
    </message>
    <message>
        <source>One more for my hoard.</source>
        <translation>Une de plus dans mon trésor.</translation>
    </message>
    <message>
        <source>I learnt it all from you.</source>
        <translation>J’ai tout appris en regardant.</translation>
    </message>
    <message>
        <source>I am all the colours at once!</source>
        <translation>Je suis de toutes les couleurs&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody saw me coming!</source>
        <translation>Personne ne m’a vu venir&#xa0;!</translation>
    </message>
    <message>
        <source>Shelly</source>
        <translation>Tartine</translation>
    </message>
    <message>
        <source>My, that was quick.</source>
        <translation>Eh bien, c’était rapide.</translation>
    </message>
    <message>
        <source>That would take me all week.</source>
        <translation>Il me faudrait la semaine.</translation>
    </message>
    <message>
        <source>Goodness, what a rush.</source>
        <translation>Mon Dieu, quelle hâte.</translation>
    </message>
    <message>
        <source>Let me find my glasses.</source>
        <translation>Où sont mes lunettes&#xa0;?</translation>
    </message>
    <message>
        <source>Neatly done, that joker.</source>
        <translation>Joliment pris, ce joker.</translation>
    </message>
    <message>
        <source>I was just coming for it.</source>
        <translation>J’arrivais justement pour lui.</translation>
    </message>
    <message>
        <source>In my day, jokers stayed put.</source>
        <translation>De mon temps, les jokers restaient en place.</translation>
    </message>
    <message>
        <source>There it goes. Ah well.</source>
        <translation>Le voilà parti. Tant pis.</translation>
    </message>
    <message>
        <source>I had better hurry, then.</source>
        <translation>Je ferais bien de me presser.</translation>
    </message>
    <message>
        <source>The finish line, so soon?</source>
        <translation>La ligne d’arrivée, déjà&#xa0;?</translation>
    </message>
    <message>
        <source>Time for my little sprint.</source>
        <translation>C’est l’heure de mon petit sprint.</translation>
    </message>
    <message>
        <source>No need to run, dear.</source>
        <translation>Rien ne sert de courir.</translation>
    </message>
    <message>
        <source>Well played. I was getting there.</source>
        <translation>Bien joué. J’y étais presque.</translation>
    </message>
    <message>
        <source>So the hare wins this one.</source>
        <translation>Cette fois, c’est le lièvre qui gagne.</translation>
    </message>
    <message>
        <source>Lovely. Now for some lettuce.</source>
        <translation>Charmant. Et maintenant, ma salade.</translation>
    </message>
    <message>
        <source>I shall catch you up tomorrow.</source>
        <translation>Demain, je rattrape mon retard.</translation>
    </message>
    <message>
        <source>Slow and steady…</source>
        <translation>Lentement mais sûrement…</translation>
    </message>
    <message>
        <source>Lily</source>
        <translation>Rainette</translation>
    </message>
    <message>
        <source>What a leap!</source>
        <translation>Quel bond&#xa0;!</translation>
    </message>
    <message>
        <source>That made a splash!</source>
        <translation>Ça, c’est un plongeon&#xa0;!</translation>
    </message>
    <message>
        <source>Right across the pond!</source>
        <translation>D’un bord à l’autre de la mare&#xa0;!</translation>
    </message>
    <message>
        <source>My eyes are popping out!</source>
        <translation>J’en ai les yeux qui sortent&#xa0;!</translation>
    </message>
    <message>
        <source>Snap! There goes the joker.</source>
        <translation>Hop&#xa0;! Envolé, le joker.</translation>
    </message>
    <message>
        <source>Caught like a fly!</source>
        <translation>Gobé comme une mouche&#xa0;!</translation>
    </message>
    <message>
        <source>That joker hops about!</source>
        <translation>Il saute partout, ce joker&#xa0;!</translation>
    </message>
    <message>
        <source>Quicker than my tongue!</source>
        <translation>Plus rapide que ma langue&#xa0;!</translation>
    </message>
    <message>
        <source>One more hop to go!</source>
        <translation>Plus qu’un saut&#xa0;!</translation>
    </message>
    <message>
        <source>Croak! That is close.</source>
        <translation>Coâ&#xa0;! Ça se rapproche.</translation>
    </message>
    <message>
        <source>The last lily pad!</source>
        <translation>Le dernier nénuphar&#xa0;!</translation>
    </message>
    <message>
        <source>I must jump to it!</source>
        <translation>Il faut que je bondisse&#xa0;!</translation>
    </message>
    <message>
        <source>Bravo! What a finish!</source>
        <translation>Bravo&#xa0;! Quelle arrivée&#xa0;!</translation>
    </message>
    <message>
        <source>You jumped right over me!</source>
        <translation>Un vrai saute-grenouille&#xa0;!</translation>
    </message>
    <message>
        <source>I am green with envy.</source>
        <translation>Je suis verte de jalousie.</translation>
    </message>
    <message>
        <source>Plop. Well played!</source>
        <translation>Plouf. Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Splash! Shall we go again?</source>
        <translation>Plouf&#xa0;! On recommence&#xa0;?</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>Martin</translation>
    </message>
    <message>
        <source>Now that is a big one!</source>
        <translation>Ça, c’est du lourd&#xa0;!</translation>
    </message>
    <message>
        <source>A meal fit for a bear!</source>
        <translation>Un vrai repas d’ours&#xa0;!</translation>
    </message>
    <message>
        <source>That woke me up.</source>
        <translation>Voilà qui me réveille.</translation>
    </message>
    <message>
        <source>Strong paws you have there.</source>
        <translation>Quel coup de patte&#xa0;!</translation>
    </message>
    <message>
        <source>A fine catch, that joker.</source>
        <translation>Belle prise, ce joker.</translation>
    </message>
    <message>
        <source>Fished out like a salmon!</source>
        <translation>Pêché comme un saumon&#xa0;!</translation>
    </message>
    <message>
        <source>Grr, I wanted that one.</source>
        <translation>Grr, je le voulais, celui-là.</translation>
    </message>
    <message>
        <source>A paw in the honey pot!</source>
        <translation>La patte dans le pot de miel&#xa0;!</translation>
    </message>
    <message>
        <source>Just one left? Hmm!</source>
        <translation>Presque plus rien&#xa0;? Hum&#xa0;!</translation>
    </message>
    <message>
        <source>No time for a nap, then.</source>
        <translation>Pas de sieste, alors.</translation>
    </message>
    <message>
        <source>I smell the end coming.</source>
        <translation>Je flaire la fin.</translation>
    </message>
    <message>
        <source>The pot is nearly empty.</source>
        <translation>Le pot est presque vide.</translation>
    </message>
    <message>
        <source>Well won. Have some honey.</source>
        <translation>Belle victoire. Un peu de miel&#xa0;?</translation>
    </message>
    <message>
        <source>That deserves a bear hug.</source>
        <translation>Ça mérite un câlin d’ours.</translation>
    </message>
    <message>
        <source>I shall sleep on that all winter.</source>
        <translation>J’y penserai tout l’hiver.</translation>
    </message>
    <message>
        <source>You are stronger than you look!</source>
        <translation>Quelle force cachée&#xa0;!</translation>
    </message>
    <message>
        <source>That was a good game, friends.</source>
        <translation>C’était une belle partie, les amis.</translation>
    </message>
    <message>
        <source>Azure</source>
        <translation>Azur</translation>
    </message>
    <message>
        <source>Magnificent! I wish it were mine.</source>
        <translation>Magnifique&#xa0;! J’aurais aimé le jouer.</translation>
    </message>
    <message>
        <source>What a display!</source>
        <translation>Quel spectacle&#xa0;!</translation>
    </message>
    <message>
        <source>Almost as fine as my tail.</source>
        <translation>Presque aussi beau que ma roue.</translation>
    </message>
    <message>
        <source>Everyone is looking at you!</source>
        <translation>Tous les regards se tournent&#xa0;!</translation>
    </message>
    <message>
        <source>How elegant, that joker.</source>
        <translation>Quelle élégance, ce joker.</translation>
    </message>
    <message>
        <source>Taken with such style!</source>
        <translation>Pris avec tant de style&#xa0;!</translation>
    </message>
    <message>
        <source>It suited me better.</source>
        <translation>Il m’allait mieux.</translation>
    </message>
    <message>
        <source>A feather in your cap!</source>
        <translation>Quel panache&#xa0;!</translation>
    </message>
    <message>
        <source>The grand finale is near!</source>
        <translation>Le bouquet final approche&#xa0;!</translation>
    </message>
    <message>
        <source>But I have not had my solo!</source>
        <translation>Mais je n’ai pas eu mon solo&#xa0;!</translation>
    </message>
    <message>
        <source>My feathers are trembling.</source>
        <translation>J’en ai les plumes qui tremblent.</translation>
    </message>
    <message>
        <source>What drama!</source>
        <translation>Quel suspense&#xa0;!</translation>
    </message>
    <message>
        <source>Splendid! I bow to you.</source>
        <translation>Splendide&#xa0;! Je m’incline.</translation>
    </message>
    <message>
        <source>The stage is yours.</source>
        <translation>Je cède la scène.</translation>
    </message>
    <message>
        <source>At least I lost beautifully.</source>
        <translation>Au moins, j’ai perdu en beauté.</translation>
    </message>
    <message>
        <source>I fold my feathers. Bravo!</source>
        <translation>Je replie mes plumes. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Thank you, thank you, all!</source>
        <translation>Merci, merci à tous&#xa0;!</translation>
    </message>
    <message>
        <source>Hazel</source>
        <translation>Noisette</translation>
    </message>
    <message>
        <source>What a hoard that was!</source>
        <translation>Quelle réserve&#xa0;!</translation>
    </message>
    <message>
        <source>Where were you hiding all that?</source>
        <translation>Où était caché tout ça&#xa0;?</translation>
    </message>
    <message>
        <source>A whole winter’s worth!</source>
        <translation>De quoi passer l’hiver&#xa0;!</translation>
    </message>
    <message>
        <source>I nearly fell off my branch!</source>
        <translation>J’ai failli tomber de ma branche&#xa0;!</translation>
    </message>
    <message>
        <source>Oh, I had my eye on that joker!</source>
        <translation>Oh, je guettais ce joker&#xa0;!</translation>
    </message>
    <message>
        <source>The best nut on the tree!</source>
        <translation>La plus belle noisette de l’arbre&#xa0;!</translation>
    </message>
    <message>
        <source>I should have buried it.</source>
        <translation>J’aurais dû l’enterrer.</translation>
    </message>
    <message>
        <source>Quick paws!</source>
        <translation>Quelles pattes agiles&#xa0;!</translation>
    </message>
    <message>
        <source>Down to the last nut!</source>
        <translation>La dernière noisette&#xa0;!</translation>
    </message>
    <message>
        <source>Quick, quick, quick!</source>
        <translation>Vite, vite, vite&#xa0;!</translation>
    </message>
    <message>
        <source>Time to open my store.</source>
        <translation>Il est temps d’ouvrir ma réserve.</translation>
    </message>
    <message>
        <source>Winter is nearly here!</source>
        <translation>L’hiver arrive&#xa0;!</translation>
    </message>
    <message>
        <source>Hooray! Well gathered!</source>
        <translation>Hourra&#xa0;! Belle récolte&#xa0;!</translation>
    </message>
    <message>
        <source>I saved too much, again.</source>
        <translation>J’ai encore trop mis de côté.</translation>
    </message>
    <message>
        <source>You are a hard nut to crack.</source>
        <translation>Voilà une noix dure à casser.</translation>
    </message>
    <message>
        <source>You got to the top first!</source>
        <translation>Quelqu’un est déjà là-haut&#xa0;!</translation>
    </message>
    <message>
        <source>All that saving paid off!</source>
        <translation>Mes réserves ont servi&#xa0;!</translation>
    </message>
    <message>
        <source>Rusty</source>
        <translation>Goupil</translation>
    </message>
    <message>
        <source>I did not see that coming.</source>
        <translation>Je ne l’avais pas vu venir.</translation>
    </message>
    <message>
        <source>Well, well. How cunning.</source>
        <translation>Tiens, tiens. Quelle ruse.</translation>
    </message>
    <message>
        <source>I shall remember that trick.</source>
        <translation>Je retiens ce tour.</translation>
    </message>
    <message>
        <source>Were you a fox once?</source>
        <translation>Y aurait-il un autre renard ici&#xa0;?</translation>
    </message>
    <message>
        <source>Sly! I like it.</source>
        <translation>Rusé&#xa0;! Ça me plaît.</translation>
    </message>
    <message>
        <source>Right from under my nose.</source>
        <translation>Juste sous mon museau.</translation>
    </message>
    <message>
        <source>I would have done the same.</source>
        <translation>J’aurais fait pareil.</translation>
    </message>
    <message>
        <source>A thief after my own heart.</source>
        <translation>Un larcin comme je les aime.</translation>
    </message>
    <message>
        <source>One left… I am watching.</source>
        <translation>Bientôt fini… Je surveille.</translation>
    </message>
    <message>
        <source>Not so fast, my friend.</source>
        <translation>Pas si vite, voyons.</translation>
    </message>
    <message>
        <source>I have one trick left.</source>
        <translation>Il me reste un tour dans mon sac.</translation>
    </message>
    <message>
        <source>My whiskers are twitching.</source>
        <translation>J’ai les moustaches qui frémissent.</translation>
    </message>
    <message>
        <source>Outfoxed! Well played.</source>
        <translation>Plus rusé que moi&#xa0;! Bien joué.</translation>
    </message>
    <message>
        <source>I did not want those grapes anyway.</source>
        <translation>Ces raisins étaient trop verts.</translation>
    </message>
    <message>
        <source>Caught in my own trap.</source>
        <translation>Pris à mon propre piège.</translation>
    </message>
    <message>
        <source>I tip my tail to you.</source>
        <translation>Je tire ma révérence.</translation>
    </message>
    <message>
        <source>That was closer than it looked.</source>
        <translation>C’était plus serré qu’il n’y paraît.</translation>
    </message>
    <message>
        <source>Minerva</source>
        <translation>Hulotte</translation>
    </message>
    <message>
        <source>Beautifully thought out.</source>
        <translation>Admirablement pensé.</translation>
    </message>
    <message>
        <source>That is one for the books.</source>
        <translation>Voilà un coup pour les livres.</translation>
    </message>
    <message>
        <source>Hoo! Full marks.</source>
        <translation>Hou&#xa0;! Vingt sur vingt.</translation>
    </message>
    <message>
        <source>That turned my head right round.</source>
        <translation>J’en ai la tête à l’envers.</translation>
    </message>
    <message>
        <source>A wise use of that joker.</source>
        <translation>Sage emploi de ce joker.</translation>
    </message>
    <message>
        <source>So you saw it too.</source>
        <translation>Je n’étais donc pas seule à le voir.</translation>
    </message>
    <message>
        <source>Just as the books advise.</source>
        <translation>Comme le conseillent les livres.</translation>
    </message>
    <message>
        <source>Sharp eyes, even by daylight.</source>
        <translation>Quel œil, même en plein jour.</translation>
    </message>
    <message>
        <source>Now it gets interesting.</source>
        <translation>Voilà qui devient intéressant.</translation>
    </message>
    <message>
        <source>Let me think very hard.</source>
        <translation>Je dois bien réfléchir.</translation>
    </message>
    <message>
        <source>The last page is near.</source>
        <translation>La dernière page approche.</translation>
    </message>
    <message>
        <source>I shall not blink.</source>
        <translation>Je ne cligne plus des yeux.</translation>
    </message>
    <message>
        <source>A well-earned win. Bravo!</source>
        <translation>Une victoire méritée. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Today the teacher learnt something.</source>
        <translation>Aujourd’hui, la maîtresse a appris.</translation>
    </message>
    <message>
        <source>I have nothing left to teach you.</source>
        <translation>Je n’ai plus rien à enseigner.</translation>
    </message>
    <message>
        <source>I shall study that all night.</source>
        <translation>J’étudierai cela toute la nuit.</translation>
    </message>
    <message>
        <source>A fine game. You made me think.</source>
        <translation>Belle partie. J’ai dû réfléchir.</translation>
    </message>
    <message>
        <source>Camo</source>
        <translation>Camélo</translation>
    </message>
    <message>
        <source>That turned me pink!</source>
        <translation>J’en deviens tout rose&#xa0;!</translation>
    </message>
    <message>
        <source>Both my eyes saw that one!</source>
        <translation>Mes deux yeux l’ont vu&#xa0;!</translation>
    </message>
    <message>
        <source>I must copy that.</source>
        <translation>Il faut que je copie ça.</translation>
    </message>
    <message>
        <source>I have no colour for that!</source>
        <translation>Je n’ai pas de couleur pour ça&#xa0;!</translation>
    </message>
    <message>
        <source>Now you see the joker, now you don’t!</source>
        <translation>On voit le joker, on ne le voit plus&#xa0;!</translation>
    </message>
    <message>
        <source>It changes colour, just like me!</source>
        <translation>Il change de couleur, comme moi&#xa0;!</translation>
    </message>
    <message>
        <source>I thought that it was well hidden.</source>
        <translation>Je le croyais bien caché.</translation>
    </message>
    <message>
        <source>Snapped up!</source>
        <translation>Gobé&#xa0;!</translation>
    </message>
    <message>
        <source>Only one left? I am turning pale.</source>
        <translation>Presque fini&#xa0;? Je pâlis.</translation>
    </message>
    <message>
        <source>Can I hide somewhere?</source>
        <translation>Je peux me cacher quelque part&#xa0;?</translation>
    </message>
    <message>
        <source>My tail is all in a knot.</source>
        <translation>J’en ai la queue tout emmêlée.</translation>
    </message>
    <message>
        <source>Red alert!</source>
        <translation>Alerte rouge&#xa0;!</translation>
    </message>
    <message>
        <source>Well played! I must get better.</source>
        <translation>Bien joué&#xa0;! Je dois progresser.</translation>
    </message>
    <message>
        <source>Next time I shall be stronger.</source>
        <translation>La prochaine fois, je serai plus fort.</translation>
    </message>
    <message>
        <source>You saw right through me.</source>
        <translation>Me voilà démasqué.</translation>
    </message>
    <message>
        <source>I am blushing. Bravo!</source>
        <translation>J’en rougis. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Close one! Another game?</source>
        <translation>C’était serré&#xa0;! Une autre&#xa0;?</translation>
    </message>
    <message>
        <source>Goldie</source>
        <translation>Crésus</translation>
    </message>
    <message>
        <source>Red hair in bunches</source>
        <translation>Des couettes rousses</translation>
    </message>
    <message>
        <source>A red cap</source>
        <translation>Une casquette rouge</translation>
    </message>
    <message>
        <source>Black curls</source>
        <translation>Des boucles noires</translation>
    </message>
    <message>
        <source>Long black hair</source>
        <translation>De longs cheveux noirs</translation>
    </message>
    <message>
        <source>A blond fringe</source>
        <translation>Une frange blonde</translation>
    </message>
    <message>
        <source>A brown beard</source>
        <translation>Une barbe brune</translation>
    </message>
    <message>
        <source>A grey bun and glasses</source>
        <translation>Un chignon gris et des lunettes</translation>
    </message>
    <message>
        <source>A white moustache and glasses</source>
        <translation>Une moustache blanche et des lunettes</translation>
    </message>
</context>
<context>
    <name>Circuit</name>
    <message>
        <source>{count} of {all} beaten</source>
        <translation>Battus&#xa0;: {count} sur {all}</translation>
    </message>
    <message>
        <source>About as strong as you.</source>
        <translation>À peu près de votre force.</translation>
    </message>
    <message>
        <source>Stronger than you, for now.</source>
        <translation>Au-dessus de votre niveau, pour l’instant.</translation>
    </message>
    <message>
        <source>You are the stronger player.</source>
        <translation>Vous avez l’avantage.</translation>
    </message>
    <message>
        <source>Set a table</source>
        <translation>Préparer une table</translation>
    </message>
    <message>
        <source>Help with a real game</source>
        <translation>Aide pour une vraie partie</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Not beaten yet</source>
        <translation>Pas encore de victoire</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>«&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>Play {name}</source>
        <translation>Jouer contre {name}</translation>
    </message>
</context>
<context>
    <name>Class</name>
    <message>
        <source>Wait a moment.</source>
        <translation>Attends un instant.</translation>
    </message>
    <message>
        <source>Yes, I am {name}</source>
        <translation>Oui, je suis {name}</translation>
    </message>
    <message>
        <source>No, I tapped the wrong name</source>
        <translation>Non, ce n’est pas mon prénom</translation>
    </message>
    <message>
        <source>This work is under the name {name}.</source>
        <translation>Ce travail est sous le nom {name}.</translation>
    </message>
    <message>
        <source>Was this you?</source>
        <translation>C’était bien toi&#xa0;?</translation>
    </message>
    <message>
        <source>Skip this problem? You cannot come back to it.</source>
        <translation>Tu passes ce problème&#xa0;? Tu ne pourras pas y revenir.</translation>
    </message>
    <message>
        <source>Yes, skip it</source>
        <translation>Oui, je passe</translation>
    </message>
    <message>
        <source>No, keep looking</source>
        <translation>Non, je cherche</translation>
    </message>
    <message>
        <source>Change name</source>
        <translation>Changer de prénom</translation>
    </message>
    <message>
        <source>A class can have {most} pupils at most.</source>
        <translation>Une classe compte {most} élèves au plus.</translation>
    </message>
    <message>
        <source>This list is past the limit of 1 MB of text, or 5 MB for a workbook.</source>
        <translation>Cette liste dépasse la limite&#xa0;: 1 Mo de texte, ou 5 Mo pour un classeur.</translation>
    </message>
    <message>
        <source>This is no list. Save it from a spreadsheet, as CSV, .xlsx, .xls or .ods.</source>
        <translation>Ce n’est pas une liste. Enregistrez-la depuis un tableur, en CSV, .xlsx, .xls ou .ods.</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password, or is no spreadsheet.</source>
        <translation>Ce classeur est abîmé, protégé par un mot de passe, ou n’est pas une feuille de calcul.</translation>
    </message>
    <message>
        <source>A quotation mark in this list is never closed.</source>
        <translation>Un guillemet de cette liste n’est jamais refermé.</translation>
    </message>
    <message>
        <source>No name was found in this list.</source>
        <translation>Aucun nom n’a été trouvé dans cette liste.</translation>
    </message>
    <message>
        <source>This file cannot be read.</source>
        <translation>Ce fichier est illisible.</translation>
    </message>
    <message>
        <source>working</source>
        <translation>au travail</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>bloque</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>répond au hasard</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>a fini</translation>
    </message>
    <message>
        <source>{percent}% ({right}/{count})</source>
        <translation>{percent}&#xa0;% ({right}/{count})</translation>
    </message>
    <message>
        <source>Scan this, or type the address in a browser, and then this code:</source>
        <translation>Scannez ceci, ou tapez l’adresse dans un navigateur, puis ce code&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>The big computer cannot save. Wait a moment.</source>
        <translation>Le grand ordinateur n’arrive pas à enregistrer. Attends un peu.</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>Touche ton prénom</translation>
    </message>
    <message>
        <source>Tap your own name. If it is grey, ask a grown-up.</source>
        <translation>Touche ton prénom. S’il est gris, demande à un adulte.</translation>
    </message>
    <message>
        <source>Wait for the sprint to start.</source>
        <translation>Attends le début du sprint.</translation>
    </message>
    <message>
        <source>The sprint cannot be opened</source>
        <translation>Impossible d’ouvrir le sprint</translation>
    </message>
    <message>
        <source>Another Tablée window is giving this class a sprint.</source>
        <translation>Une autre fenêtre de Tablée fait déjà travailler cette classe.</translation>
    </message>
    <message>
        <source>It was erased in another Tablée window.</source>
        <translation>Elle a été effacée dans une autre fenêtre de Tablée.</translation>
    </message>
    <message>
        <source>This class is gone</source>
        <translation>Cette classe n’existe plus</translation>
    </message>
    <message>
        <source>The file of classes cannot be used</source>
        <translation>Le fichier des classes est inutilisable</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) will not finish it. They keep the points that they have.</source>
        <translation>
            <numerusform>%n élève ne le finira pas. Ses points sont gardés.</numerusform>
            <numerusform>%n élèves ne le finiront pas. Leurs points sont gardés.</numerusform>
        </translation>
    </message>
    <message>
        <source>End the sprint that is under way?</source>
        <translation>Terminer le sprint en cours&#xa0;?</translation>
    </message>
    <message>
        <source>Pupils give each result</source>
        <translation>Les élèves donnent chaque résultat</translation>
    </message>
    <message>
        <source>The level of group {letter}</source>
        <translation>Le niveau du groupe {letter}</translation>
    </message>
    <message>
        <source>Project it, with no devices</source>
        <translation>Le projeter, sans appareils</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>The sprint</source>
        <translation>Le sprint</translation>
    </message>
    <message>
        <source>Start a new sprint</source>
        <translation>Lancer un sprint</translation>
    </message>
    <message>
        <source>Go on with the sprint</source>
        <translation>Reprendre le sprint</translation>
    </message>
    <message>
        <source>The last sprint</source>
        <translation>Le dernier sprint</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Back to the sprint</source>
        <translation>Revenir au sprint</translation>
    </message>
    <message>
        <source>A new class</source>
        <translation>Nouvelle classe</translation>
    </message>
    <message>
        <source>Rename this class</source>
        <translation>Renommer cette classe</translation>
    </message>
    <message>
        <source>Erase this class</source>
        <translation>Effacer cette classe</translation>
    </message>
    <message>
        <source>Its devices will wait. You can go on with it later.</source>
        <translation>Ses appareils attendront. Vous pourrez le reprendre plus tard.</translation>
    </message>
    <message>
        <source>Stop the sprint that is under way?</source>
        <translation>Arrêter le sprint en cours&#xa0;?</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>L’arrêter</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>Code secret</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>{name} goes for good, with its pupils and all their results.</source>
        <translation>La classe {name} disparaît pour de bon, avec ses élèves et tous leurs résultats.</translation>
    </message>
    <message>
        <source>Paste or type the names, one on each line.</source>
        <translation>Collez ou tapez les noms, un par ligne.</translation>
    </message>
    <message>
        <source>The column of first names</source>
        <translation>La colonne des prénoms</translation>
    </message>
    <message>
        <source>The column of family names</source>
        <translation>La colonne des noms de famille</translation>
    </message>
    <message>
        <source>The family name comes first</source>
        <translation>Le nom de famille vient en premier</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lu</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La liste</translation>
    </message>
    <message>
        <source>Only first names are kept</source>
        <translation>Seuls les prénoms sont gardés</translation>
    </message>
    <message>
        <source>Add pupils</source>
        <translation>Ajouter des élèves</translation>
    </message>
    <message numerus="yes">
        <source>Keep %n pupil(s)</source>
        <translation>
            <numerusform>Garder %n élève</numerusform>
            <numerusform>Garder %n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>Which column holds the first names? Choose it above.</source>
        <translation>Quelle colonne contient les prénoms&#xa0;? Choisissez-la ci-dessus.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Which sheet is the list?</source>
        <translation>Quelle feuille contient la liste&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out. Tick any that is a pupil.</source>
        <translation>
            <numerusform>%n ligne est écartée. Cochez-la si c’est un élève.</numerusform>
            <numerusform>%n lignes sont écartées. Cochez celles qui sont des élèves.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (in the class already)</source>
        <translation>{name} (déjà dans la classe)</translation>
    </message>
    <message>
        <source>{name} (you will be asked)</source>
        <translation>{name} (à confirmer)</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>écartée</translation>
    </message>
    <message>
        <source>Choose the first names…</source>
        <translation>Choisir les prénoms…</translation>
    </message>
    <message>
        <source>First names: column {number}, “{cell}”</source>
        <translation>Prénoms&#xa0;: colonne {number}, «&#xa0;{cell}&#xa0;»</translation>
    </message>
    <message>
        <source>No column of family names</source>
        <translation>Pas de colonne de noms</translation>
    </message>
    <message>
        <source>Family names: column {number}, “{cell}”</source>
        <translation>Noms&#xa0;: colonne {number}, «&#xa0;{cell}&#xa0;»</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Ma classe</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>En ce moment</translation>
    </message>
    <message>
        <source>Free this name…</source>
        <translation>Libérer ce prénom…</translation>
    </message>
    <message>
        <source>Give these problems back</source>
        <translation>Rendre ces problèmes</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Sheet for the wall…</source>
        <translation>Affiche pour la classe…</translation>
    </message>
    <message>
        <source>Begun: {begun}. Finished: {finished}.</source>
        <translation>Ont commencé&#xa0;: {begun}. Ont fini&#xa0;: {finished}.</translation>
    </message>
    <message>
        <source>Go through the problems</source>
        <translation>Corriger ensemble</translation>
    </message>
    <message>
        <source>End the sprint…</source>
        <translation>Terminer le sprint…</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>pas là</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>pas commencé</translation>
    </message>
    <message>
        <source>disconnected</source>
        <translation>hors ligne</translation>
    </message>
    <message>
        <source>Those who have not finished keep the points that they have.</source>
        <translation>Ceux qui n’ont pas fini gardent leurs points.</translation>
    </message>
    <message>
        <source>Erased in another Tablée window: {names}.</source>
        <translation>Élèves effacés dans une autre fenêtre de Tablée&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Any device can then take it. If somebody else has worked under this name, move the work to them, or let the name start again.</source>
        <translation>N’importe quel appareil pourra alors le prendre. Si un autre élève a travaillé sous ce prénom, rendez-lui son travail, ou faites tout recommencer.</translation>
    </message>
    <message>
        <source>Move work…</source>
        <translation>Réattribuer…</translation>
    </message>
    <message>
        <source>May need help: {names}</source>
        <translation>À aller voir&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Answers cannot be saved, so everybody waits.</source>
        <translation>Les réponses ne peuvent pas être enregistrées&#xa0;: tout le monde attend.</translation>
    </message>
    <message>
        <source>One device has skipped the problems of {names}.</source>
        <translation>Un même appareil a passé des problèmes pour {names}.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Remettre à zéro</translation>
    </message>
    <message>
        <source>Free it</source>
        <translation>Le libérer</translation>
    </message>
    <message>
        <source>End the sprint?</source>
        <translation>Terminer le sprint&#xa0;?</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminer</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) solved together</source>
        <translation>
            <numerusform>%n problème résolu ensemble</numerusform>
            <numerusform>%n problèmes résolus ensemble</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Show the calculations</source>
        <translation>Voir les calculs</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Time for a problem</source>
        <translation>Temps par problème</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Suggested level</source>
        <translation>Niveau conseillé</translation>
    </message>
    <message>
        <source>Select pupils, then a group:</source>
        <translation>Choisissez des élèves, puis un groupe&#xa0;:</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Another pupil has this name.</source>
        <translation>Un autre élève porte ce prénom.</translation>
    </message>
    <message>
        <source>Rename a pupil</source>
        <translation>Renommer un élève</translation>
    </message>
    <message>
        <source>Their results stay.</source>
        <translation>Ses résultats sont conservés.</translation>
    </message>
    <message numerus="yes">
        <source>Erase %n pupil(s), with their results?</source>
        <translation>
            <numerusform>Effacer %n élève, avec ses résultats&#xa0;?</numerusform>
            <numerusform>Effacer %n élèves, avec leurs résultats&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>{operation}: sums</source>
        <translation>{operation}&#xa0;: calculs</translation>
    </message>
    <message>
        <source>{operation}: right first time</source>
        <translation>{operation}&#xa0;: justes du premier coup</translation>
    </message>
    <message>
        <source>Possible points</source>
        <translation>Points possibles</translation>
    </message>
    <message>
        <source>{seconds} s each</source>
        <translation>{seconds}&#xa0;s par calcul</translation>
    </message>
    <message>
        <source>Week by week</source>
        <translation>Semaine par semaine</translation>
    </message>
    <message>
        <source>Points in the latest sprints</source>
        <translation>Points des derniers sprints</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Passés</translation>
    </message>
    <message>
        <source>Right first time, week by week</source>
        <translation>Justes du premier coup, semaine par semaine</translation>
    </message>
    <message>
        <source>Share of the points, day by day</source>
        <translation>Part des points, jour après jour</translation>
    </message>
    <message>
        <source>Under each operation are the sums that were right first time.</source>
        <translation>Sous chaque opération, les calculs justes du premier coup.</translation>
    </message>
    <message>
        <source>CSV of the class…</source>
        <translation>CSV de la classe…</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message>
        <source>Results · {name}</source>
        <translation>Résultats · {name}</translation>
    </message>
    <message numerus="yes">
        <source>PDF of %n pupil(s)…</source>
        <translation>
            <numerusform>PDF pour %n élève…</numerusform>
            <numerusform>PDF pour %n élèves…</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le bon code.</translation>
    </message>
    <message>
        <source>This is for the teacher.</source>
        <translation>Ceci est réservé à l’enseignant.</translation>
    </message>
    <message>
        <source>It will be asked for before the class’s screens, a backup, and erasing or joining records. For no PIN, leave this empty.</source>
        <translation>Il sera demandé avant les écrans de la classe, une sauvegarde, et pour effacer ou réunir des fiches. Pour ne pas en avoir, laissez vide.</translation>
    </message>
    <message>
        <source>None: the list names another pupil</source>
        <translation>Aucun&#xa0;: la liste désigne un autre élève</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>Qui est {name}&#xa0;?</translation>
    </message>
    <message>
        <source>The class has this pupil already. Choose the name in your list that is the same child.</source>
        <translation>La classe a déjà cet élève. Choisissez dans votre liste le nom qui désigne le même enfant.</translation>
    </message>
    <message>
        <source>Move the work of {name}</source>
        <translation>Réattribuer le travail noté pour {name}</translation>
    </message>
    <message>
        <source>There is no work to move.</source>
        <translation>Il n’y a aucun travail à réattribuer.</translation>
    </message>
    <message>
        <source>Who really did it?</source>
        <translation>Qui l’a vraiment fait&#xa0;?</translation>
    </message>
    <message>
        <source>If that pupil has work in this sprint too, the two are exchanged.</source>
        <translation>Si cet élève a aussi du travail dans ce sprint, les deux sont échangés.</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Réattribuer</translation>
    </message>
    <message>
        <source>1. Scan this picture.</source>
        <translation>1. Scanne cette image.</translation>
    </message>
    <message>
        <source>2. Tap your name.</source>
        <translation>2. Touche ton prénom.</translation>
    </message>
    <message>
        <source>With no camera, type this address, and then the code.</source>
        <translation>Sans caméra, tape cette adresse, puis le code.</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Waiting for {name}…</source>
        <translation>On attend {name}…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} joue…</translation>
    </message>
    <message>
        <source>{name}, it is your turn</source>
        <translation>À {name} de jouer</translation>
    </message>
    <message>
        <source>When the others look away, click here or press Space.</source>
        <translation>Quand les autres ne regardent plus, cliquez ici ou appuyez sur Espace.</translation>
    </message>
</context>
<context>
    <name>ExceptionHandler</name>
    <message>
        <source>It is not your fault, and you can go on. The details help us to mend it.</source>
        <translation>Vous n’y êtes pour rien, et vous pouvez continuer. Les détails nous aideront à le réparer.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Copier les détails</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Tablée cannot start</source>
        <translation>Tablée ne peut pas démarrer</translation>
    </message>
    <message>
        <source>Installing it again may help. The details are in {path}.</source>
        <translation>Le réinstaller peut aider. Les détails sont dans {path}.</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>That is allowed, but it is not what is asked here.</source>
        <translation>C’est permis, mais ce n’est pas ce qui est demandé ici.</translation>
    </message>
    <message>
        <source>Find the best play.</source>
        <translation>Trouvez le meilleur coup.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Tablée games</source>
        <translation>Parties de Tablée</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>The disk may be full, or the folder read-only. Try another place.</source>
        <translation>Le disque est peut-être plein, ou le dossier protégé. Essayez ailleurs.</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>La copie n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>A copy is saved as {name}.</source>
        <translation>Une copie est enregistrée sous le nom {name}.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>L’ouvrir</translation>
    </message>
    <message>
        <source>Save a copy of this game</source>
        <translation>Enregistrer une copie de la partie</translation>
    </message>
    <message>
        <source>The disk is full or read-only. To keep the last moves, save a copy somewhere else.</source>
        <translation>Le disque est plein ou en lecture seule. Pour garder les derniers coups, enregistrez une copie ailleurs.</translation>
    </message>
    <message>
        <source>Without them, its result will not be in Progress.</source>
        <translation>Sans eux, son résultat ne figurera pas dans les Progrès.</translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation>Cette partie n’est pas enregistrée</translation>
    </message>
    <message>
        <source>Lose the moves</source>
        <translation>Perdre ces coups</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>The fault is at line {line}.</source>
        <translation>L’erreur est à la ligne {line}.</translation>
    </message>
    <message>
        <source>The field “{field}” is missing or wrong.</source>
        <translation>Le champ «&#xa0;{field}&#xa0;» manque ou est incorrect.</translation>
    </message>
    <message>
        <source>Its text is neither UTF-8 nor UTF-16.</source>
        <translation>Son texte n’est ni en UTF-8 ni en UTF-16.</translation>
    </message>
    <message>
        <source>The file is not there, or cannot be read.</source>
        <translation>Le fichier est introuvable, ou illisible.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The end of the file is missing.</source>
        <translation>Il manque la fin du fichier.</translation>
    </message>
    <message>
        <source>The file is not a game saved by Tablée.</source>
        <translation>Ce fichier n’est pas une partie de Tablée.</translation>
    </message>
    <message>
        <source>It was saved by a newer Tablée. Update this one to open it.</source>
        <translation>Elle vient d’une version plus récente de Tablée. Mettez celle-ci à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The file is far larger than any real game.</source>
        <translation>Le fichier est bien plus gros qu’une vraie partie.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Le fichier est abîmé.</translation>
    </message>
    <message>
        <source>Move {number}, {move}, is against the rules.</source>
        <translation>Le coup n° {number}, {move}, est contraire aux règles.</translation>
    </message>
    <message numerus="yes">
        <source>The first %n move(s) are intact: you can go on from there.</source>
        <translation>
            <numerusform>Le premier coup est intact&#xa0;: vous pouvez reprendre de là.</numerusform>
            <numerusform>Les %n premiers coups sont intacts&#xa0;: vous pouvez reprendre de là.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
        <source>Part of this game is lost</source>
        <translation>Certains coups sont perdus</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Go on from there</source>
        <translation>Reprendre de là</translation>
    </message>
    <message>
        <source>You have played on since this copy was saved. The copy itself never changes.</source>
        <translation>Vous avez continué à jouer depuis cette copie. La copie, elle, ne change jamais.</translation>
    </message>
    <message>
        <source>This game has gone further</source>
        <translation>Cette partie a avancé depuis</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Ouvrir la copie</translation>
    </message>
    <message>
        <source>Continue the game</source>
        <translation>Continuer la partie</translation>
    </message>
    <message>
        <source>Another Tablée window is playing it. Close that one first.</source>
        <translation>Une autre fenêtre de Tablée y joue déjà. Fermez-la d’abord.</translation>
    </message>
    <message>
        <source>This game is open elsewhere</source>
        <translation>Cette partie est déjà ouverte</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message numerus="yes">
        <source>Only %n second(s) left!</source>
        <translation>
            <numerusform>Plus qu’une seconde&#xa0;!</numerusform>
            <numerusform>Plus que %n secondes&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message>
        <source>Round {round} · goal {target}</source>
        <translation>Manche {round} · objectif {target}</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>away</source>
        <translation>hors ligne</translation>
    </message>
    <message>
        <source>playing…</source>
        <translation>joue…</translation>
    </message>
    <message>
        <source>next</source>
        <translation>à suivre</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Mon tour</translation>
    </message>
    <message>
        <source>that’s you</source>
        <translation>c’est moi</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>abandon</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Better?</source>
        <translation>Mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Je cherche…</translation>
    </message>
    <message>
        <source>Use the pieces that have a green ring.</source>
        <translation>Ce qui sert est encadré en vert.</translation>
    </message>
    <message>
        <source>This is the next step.</source>
        <translation>Voici l’étape suivante.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir comment</translation>
    </message>
    <message>
        <source>Sorry, no hint this time.</source>
        <translation>Désolé, pas d’indice cette fois.</translation>
    </message>
    <message>
        <source>With what?</source>
        <translation>Avec quoi&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Play with phones</source>
        <translation>Jouer avec des téléphones</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Ouvrir une table</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Rejoindre une table</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Défis</translation>
    </message>
    <message>
        <source>Sprints</source>
        <translation>Sprints</translation>
    </message>
    <message>
        <source>Solve my table</source>
        <translation>Résoudre ma table</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>My progress</source>
        <translation>Mes progrès</translation>
    </message>
    <message>
        <source>The class is at work</source>
        <translation>La classe travaille</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Pour la classe</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>More {game}</source>
        <translation>Plus de {game}</translation>
    </message>
    <message>
        <source>Continue with {names}</source>
        <translation>Continuer avec {names}</translation>
    </message>
    <message>
        <source>Continue the game</source>
        <translation>Continuer la partie</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
    <message>
        <source>Change my name or portrait</source>
        <translation>Changer mon nom ou mon portrait</translation>
    </message>
    <message>
        <source>Play as this person</source>
        <translation>Jouer sous ce nom</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Go on with my sprint</source>
        <translation>Continuer mon sprint</translation>
    </message>
    <message numerus="yes">
        <source>%n hard sum(s) to try again</source>
        <translation>
            <numerusform>%n calcul difficile à refaire</numerusform>
            <numerusform>%n calculs difficiles à refaire</numerusform>
        </translation>
    </message>
    <message>
        <source>A few minutes</source>
        <translation>Quelques minutes</translation>
    </message>
    <message>
        <source>The path: step {number}</source>
        <translation>Le parcours, étape {number}</translation>
    </message>
    <message>
        <source>You have beaten them all</source>
        <translation>Ils sont tous battus</translation>
    </message>
    <message>
        <source>Next: beat {name}</source>
        <translation>À battre&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Today’s puzzle is solved</source>
        <translation>Le défi du jour est résolu</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Le défi du jour</translation>
    </message>
</context>
<context>
    <name>Join</name>
    <message>
        <source>Your name</source>
        <translation>Votre prénom</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>on the host’s screen</source>
        <translation>sur l’écran de l’hôte</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>None yet. On the other computer, choose “Host a table”. If its table does not appear here, type its address.</source>
        <translation>Aucune pour l’instant. Sur l’autre ordinateur, choisissez «&#xa0;Ouvrir une table&#xa0;». Si la table n’apparaît pas ici, tapez son adresse.</translation>
    </message>
    <message>
        <source>Tables nearby</source>
        <translation>Tables à proximité</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Type the address as the host’s screen shows it, such as {address}.</source>
        <translation>Tapez l’adresse affichée chez l’hôte, par exemple {address}.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The keyboard can do it all: during a game, Shift+F1 lists the keys.</source>
        <translation>Tout se fait aussi au clavier&#xa0;: en cours de partie, Maj+F1 donne la liste des touches.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Go from piece to piece, or carry one. With Shift, five steps at a time.</source>
        <translation>Aller de pièce en pièce, ou en porter une. Avec Maj, cinq pas à la fois.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Pick a piece up, or put it down. With Shift, those on its right come too.</source>
        <translation>Prendre une pièce, ou la poser. Avec Maj, celles de droite viennent aussi.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Play a piece where it fits, or take it back.</source>
        <translation>Jouer une pièce là où elle va, ou la reprendre.</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Let go.</source>
        <translation>Lâcher.</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go from button to button.</source>
        <translation>Aller de bouton en bouton.</translation>
    </message>
    <message>
        <source>Playing with the keyboard</source>
        <translation>Jouer au clavier</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Skip</source>
        <translation>Passer la leçon</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Now play a game</source>
        <translation>Faire une partie</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}: {title}</source>
        <translation>Leçon {number} sur {count}&#xa0;: {title}</translation>
    </message>
    <message>
        <source>One operation</source>
        <translation>Une opération</translation>
    </message>
    <message>
        <source>You win by playing all your cards. To play one, turn its number into the number on the right, with the operations of the draw.</source>
        <translation>On gagne en posant toutes ses cartes. Pour en poser une, transforme son nombre en celui de droite, avec les opérations du tirage.</translation>
    </message>
    <message>
        <source>Drag +2 next to the 7 to make 9, then press “Play”.</source>
        <translation>Glisse +2 à côté du 7 pour faire 9, puis appuie sur «&#xa0;Jouer&#xa0;».</translation>
    </message>
    <message>
        <source>Three operations</source>
        <translation>Trois opérations</translation>
    </message>
    <message>
        <source>With 1 or 2 operations, you have to take a new card. With 3 you take none, so your hand gets smaller.</source>
        <translation>Avec 1 ou 2 opérations, il faut piocher une carte. Avec 3, on ne pioche pas&#xa0;: la main diminue.</translation>
    </message>
    <message>
        <source>You have 12, and need 7. Add a third operation.</source>
        <translation>Tu as 12, et il faut 7. Ajoute une troisième opération.</translation>
    </message>
    <message>
        <source>Four operations</source>
        <translation>Quatre opérations</translation>
    </message>
    <message>
        <source>With all 4, the next player misses a turn. Any order will do, if each step gives a whole number, and none goes below zero.</source>
        <translation>Avec les 4, le joueur suivant saute son tour. L’ordre est libre, si chaque étape donne un nombre entier, sans descendre sous zéro.</translation>
    </message>
    <message>
        <source>Add the last operation, to make 4.</source>
        <translation>Ajoute la dernière opération, pour faire 4.</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Le joker</translation>
    </message>
    <message>
        <source>A card with a star is a joker: you choose its value, from 1 to 6.</source>
        <translation>Une carte avec une étoile est un joker&#xa0;: tu choisis sa valeur, de 1 à 6.</translation>
    </message>
    <message>
        <source>Drag the joker next to the 3, and choose the value that makes 12.</source>
        <translation>Glisse le joker à côté du 3, et choisis la valeur qui fait 12.</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Passer son tour</translation>
    </message>
    <message>
        <source>If you find nothing, pass: it costs nothing. The next player keeps the same draw, or asks for a new one.</source>
        <translation>Si tu ne trouves rien, passe&#xa0;: cela ne coûte rien. Le joueur suivant garde le même tirage, ou en demande un nouveau.</translation>
    </message>
    <message>
        <source>Nothing here makes 25: press “Pass”.</source>
        <translation>Ici, rien ne fait 25&#xa0;: appuie sur «&#xa0;Passer son tour&#xa0;».</translation>
    </message>
    <message>
        <source>Working back</source>
        <translation>À l’envers</translation>
    </message>
    <message>
        <source>Start from the number to reach. 18 is 6 × 3, so with ×3 last you need a 6 before it. Which of your cards can become 6?</source>
        <translation>Pars du nombre à trouver. 18, c’est 6 × 3. Pour finir par ×3, il te faut donc un 6. Quelle carte peut devenir 6&#xa0;?</translation>
    </message>
    <message>
        <source>Make 6 from a card, and then 18.</source>
        <translation>Fais 6 avec une carte, puis 18.</translation>
    </message>
    <message>
        <source>All by yourself</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>Ask what the last operation could be, and what number you need before it. Then ask the same of that number.</source>
        <translation>Cherche la dernière opération. Quel nombre te faut-il juste avant&#xa0;? Recommence avec ce nombre.</translation>
    </message>
    <message>
        <source>Make 7 with three operations.</source>
        <translation>Trouve 7 avec trois opérations.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Les séries</translation>
    </message>
    <message>
        <source>You win by laying all your tiles in sets. A run is a set of 3 or more numbers in a row, all of one colour.</source>
        <translation>On gagne en posant toutes ses pièces en combinaisons. Une série, c’est au moins 3 nombres qui se suivent, de la même couleur.</translation>
    </message>
    <message>
        <source>Drag the red 6 next to the red 5, then press “End turn”.</source>
        <translation>Glissez le 6 rouge à côté du 5 rouge, puis appuyez sur «&#xa0;Fin du tour&#xa0;».</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Les rangées</translation>
    </message>
    <message>
        <source>A group is a set of 3 or 4 tiles of one number, all of different colours.</source>
        <translation>Une rangée, c’est 3 ou 4 fois le même nombre, de couleurs toutes différentes.</translation>
    </message>
    <message>
        <source>Finish the group with the 8 whose colour is not in it yet.</source>
        <translation>Terminez la rangée avec le 8 dont la couleur n’y est pas encore.</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>La première pose</translation>
    </message>
    <message>
        <source>Your first play comes from your rack alone, and its numbers must add up to at least 30. The meter on the left counts the finished sets.</source>
        <translation>La première pose se fait uniquement avec les pièces de votre support, et doit totaliser au moins 30. Le compteur, à gauche, additionne les combinaisons terminées.</translation>
    </message>
    <message>
        <source>You have laid a run worth 21. Finish the group of 3s to reach 30.</source>
        <translation>Vous avez posé une série qui vaut 21. Terminez la rangée de 3 pour arriver à 30.</translation>
    </message>
    <message>
        <source>Adding to a set</source>
        <translation>Compléter une combinaison</translation>
    </message>
    <message>
        <source>Once you have opened, you can add to any set, no matter who laid it.</source>
        <translation>Après votre première pose, vous pouvez compléter toutes les combinaisons, même celles des autres.</translation>
    </message>
    <message>
        <source>One of your tiles makes a set longer. Drag it there.</source>
        <translation>Une de vos pièces allonge une combinaison. Glissez-la à sa place.</translation>
    </message>
    <message>
        <source>Splitting a run</source>
        <translation>Couper une série</translation>
    </message>
    <message>
        <source>You may take sets apart and make others, as long as every set is right when your turn ends.</source>
        <translation>Vous pouvez défaire des combinaisons pour en former d’autres, pourvu que toutes soient justes à la fin de votre tour.</translation>
    </message>
    <message>
        <source>Drop your yellow 5 on the one in the run, to make two runs.</source>
        <translation>Posez votre 5 jaune sur celui de la série, pour en faire deux.</translation>
    </message>
    <message>
        <source>Freeing a joker</source>
        <translation>Libérer un joker</translation>
    </message>
    <message>
        <source>A joker stands for any tile. Put that tile in its place, and the joker is yours to play again, in the same turn.</source>
        <translation>Un joker remplace n’importe quelle pièce. Mettez cette pièce à sa place&#xa0;: le joker est à vous, à rejouer dans le même tour.</translation>
    </message>
    <message>
        <source>Drop the black 6 on the joker, then give the joker to your two blue tiles.</source>
        <translation>Posez le 6 noir sur le joker, puis glissez le joker à côté de vos deux pièces bleues.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>If you cannot play, or would rather not, you draw a tile and your turn ends.</source>
        <translation>Si vous ne pouvez pas poser, ou préférez attendre, vous piochez une pièce et votre tour est fini.</translation>
    </message>
    <message>
        <source>Nothing fits here: press “Draw a tile”.</source>
        <translation>Ici, rien ne va&#xa0;: appuyez sur «&#xa0;Piocher&#xa0;».</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Leçon précédente</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>The host’s own</source>
        <translation>Celles de l’hôte</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>Devant cet écran</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>Waiting for a guest…</source>
        <translation>En attente d’un invité…</translation>
    </message>
    <message>
        <source>On another device</source>
        <translation>Sur un autre appareil</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>Faire jouer l’ordinateur</translation>
    </message>
    <message>
        <source>Wait for a guest</source>
        <translation>Attendre un invité</translation>
    </message>
    <message>
        <source>Address: {address}</source>
        <translation>Adresse&#xa0;: {address}</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Cet ordinateur n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>On a phone, scan this, or type the address in its browser. On another computer, choose “Join a table”. The code is:</source>
        <translation>Sur un téléphone, scannez ceci ou tapez l’adresse dans le navigateur. Sur un ordinateur, choisissez «&#xa0;Rejoindre une table&#xa0;». Le code&#xa0;:</translation>
    </message>
    <message>
        <source>Allow through the firewall…</source>
        <translation>Autoriser dans le pare-feu…</translation>
    </message>
    <message>
        <source>Windows asks for an administrator’s password.</source>
        <translation>Windows demande le mot de passe d’un administrateur.</translation>
    </message>
    <message>
        <source>On each other computer, choose “Join a table” and type this code.</source>
        <translation>Sur chaque autre ordinateur, choisissez «&#xa0;Rejoindre une table&#xa0;» et tapez ce code.</translation>
    </message>
    <message>
        <source>Try another address</source>
        <translation>Essayer une autre adresse</translation>
    </message>
    <message>
        <source>Invite the others</source>
        <translation>Inviter les autres</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n guest(s).</source>
        <translation>
            <numerusform>On attend %n invité.</numerusform>
            <numerusform>On attend %n invités.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone is here.</source>
        <translation>Tout le monde est là.</translation>
    </message>
    <message>
        <source>Nobody yet? Put every device on the same Wi-Fi, and not a guest one. Let Tablée through this computer’s firewall.</source>
        <translation>Toujours personne&#xa0;? Mettez tous les appareils sur le même Wi-Fi, hors réseau invité. Autorisez Tablée dans le pare-feu de cet ordinateur.</translation>
    </message>
    <message>
        <source>Free this seat</source>
        <translation>Libérer la place</translation>
    </message>
    <message>
        <source>You have your seat. The host will start the game.</source>
        <translation>Vous avez votre place. L’hôte va lancer la partie.</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Person</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Guest or phone</source>
        <translation>Invité ou téléphone</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Moi</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Robot ({rating})</source>
        <translation>Robot ({rating})</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>Open it at another address</source>
        <translation>L’ouvrir à une autre adresse</translation>
    </message>
    <message>
        <source>The table cannot be opened</source>
        <translation>Impossible d’ouvrir la table</translation>
    </message>
    <message>
        <source>Another program, or another Tablée, is using its port.</source>
        <translation>Un autre programme, ou un autre Tablée, utilise son port.</translation>
    </message>
    <message>
        <source>This computer is not on the table’s network, or may not listen.</source>
        <translation>Cet ordinateur n’est pas sur le réseau de la table, ou n’a pas le droit d’en ouvrir une.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>The connection to the host is lost. Trying again…</source>
        <translation>La connexion avec l’hôte est perdue. Nouvel essai en cours…</translation>
    </message>
    <message>
        <source>Waiting for the host to choose “Continue”. You need no code. If the host’s screen shows another address, type it here.</source>
        <translation>On attend que l’hôte choisisse «&#xa0;Continuer&#xa0;». Le code est inutile. Si son écran affiche une autre adresse, tapez-la ici.</translation>
    </message>
    <message>
        <source>Looking for the host…</source>
        <translation>Recherche de l’hôte…</translation>
    </message>
    <message>
        <source>The free seats are kept for: {names}. Join under your name.</source>
        <translation>Les places libres sont réservées à&#xa0;: {names}. Rejoignez la table sous votre nom.</translation>
    </message>
    <message>
        <source>This is a sprint, and no table. Open the same address in a web browser.</source>
        <translation>C’est un sprint, pas une table. Ouvrez la même adresse dans un navigateur.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the code. It is on the host’s screen.</source>
        <translation>Ce n’est pas le bon code. Il est affiché chez l’hôte.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Trop de codes faux. Réessayez dans %n seconde.</numerusform>
            <numerusform>Trop de codes faux. Réessayez dans %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>This table is full, or its game has begun.</source>
        <translation>Cette table est complète, ou sa partie a commencé.</translation>
    </message>
    <message>
        <source>The host has another version of Tablée. Update both computers.</source>
        <translation>L’hôte a une autre version de Tablée. Mettez les deux ordinateurs à jour.</translation>
    </message>
    <message>
        <source>The host and this computer do not understand each other.</source>
        <translation>L’hôte et cet ordinateur ne se comprennent pas.</translation>
    </message>
    <message>
        <source>The host received too many messages from here.</source>
        <translation>L’hôte a reçu trop de messages de cet ordinateur.</translation>
    </message>
    <message>
        <source>The host has freed your seat.</source>
        <translation>L’hôte a libéré votre place.</translation>
    </message>
    <message>
        <source>Waiting for the host to deal the next round…</source>
        <translation>On attend que l’hôte lance la manche suivante…</translation>
    </message>
    <message>
        <source>The computer stood in for you while you were away.</source>
        <translation>L’ordinateur vous a remplacé pendant votre absence.</translation>
    </message>
    <message>
        <source>Not connected: {names}.</source>
        <translation>Hors ligne&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Your seat is now played from another window.</source>
        <translation>Votre place est maintenant tenue depuis une autre fenêtre.</translation>
    </message>
    <message>
        <source>The host has left. The game goes on when they open it again.</source>
        <translation>L’hôte est parti. La partie reprendra quand il la rouvrira.</translation>
    </message>
    <message>
        <source>The host has closed this table.</source>
        <translation>L’hôte a fermé cette table.</translation>
    </message>
    <message>
        <source>The host has opened another table. To play there, join it with its code.</source>
        <translation>L’hôte a ouvert une autre table. Pour y jouer, rejoignez-la avec son code.</translation>
    </message>
    <message>
        <source>Nobody answers there. Check the address, that both computers are on the same network, and that the host’s firewall lets Tablée in.</source>
        <translation>Personne ne répond. Vérifiez que l’adresse est la bonne, que les deux ordinateurs sont sur le même réseau, et que le pare-feu de l’hôte laisse passer Tablée.</translation>
    </message>
    <message>
        <source>If their address changes, choose Home, then Continue.</source>
        <translation>Si son adresse change, choisissez Accueil, puis Continuer.</translation>
    </message>
    <message>
        <source>If the host plays again, you will be dealt in.</source>
        <translation>Si l’hôte rejoue, vous serez de la partie.</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>L’hôte a mis la partie en pause.</translation>
    </message>
    <message>
        <source>This table is at {address}, code {code}.</source>
        <translation>Cette table est à l’adresse {address}, code {code}.</translation>
    </message>
    <message>
        <source>Let the computer play for {name}</source>
        <translation>Laisser l’ordinateur jouer pour {name}</translation>
    </message>
    <message>
        <source>The computer plays for {names} in the meantime.</source>
        <translation>En attendant, l’ordinateur remplace {names}.</translation>
    </message>
    <message>
        <source>Wait for {name}</source>
        <translation>Attendre {name}</translation>
    </message>
    <message>
        <source>Is this {name}?</source>
        <translation>Est-ce bien {name}&#xa0;?</translation>
    </message>
    <message>
        <source>A phone asks for this seat. It will show this player’s hand.</source>
        <translation>Un téléphone demande cette place. Il montrera le jeu de cette personne.</translation>
    </message>
    <message>
        <source>The device that has the seat is still connected.</source>
        <translation>L’appareil qui a cette place est encore connecté.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Open hands: no curtain between people</source>
        <translation>Jeu découvert&#xa0;: pas de rideau</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>any</source>
        <translation>au hasard</translation>
    </message>
    <message>
        <source>Deal no.</source>
        <translation>Donne n°</translation>
    </message>
    <message>
        <source>Rules and options</source>
        <translation>Règles et options</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Say when there is no play</source>
        <translation>Dire quand rien ne marche</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Ouvrir la table</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>{rule}: {value}</source>
        <translation>{rule}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{rule}: {value} (usually: {usual})</source>
        <translation>{rule}&#xa0;: {value} (d’habitude&#xa0;: {usual})</translation>
    </message>
    <message>
        <source>The usual rules</source>
        <translation>Règles habituelles</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>A deal number has only digits, 18 at most.</source>
        <translation>Un numéro de donne n’a que des chiffres, 18 au plus.</translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>Nos règles</translation>
    </message>
    <message>
        <source>Save as “Our rules”</source>
        <translation>Garder comme «&#xa0;Nos règles&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Immédiate</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Carnet de scores</translation>
    </message>
    <message>
        <source>It was damaged, so this is a new one.</source>
        <translation>Il était abîmé&#xa0;: en voici un nouveau.</translation>
    </message>
    <message>
        <source>The score pad cannot be read</source>
        <translation>Le carnet de scores est illisible</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Score the round</source>
        <translation>Compter la manche</translation>
    </message>
    <message>
        <source>Take back the last round</source>
        <translation>Annuler la dernière manche</translation>
    </message>
    <message>
        <source>New pad</source>
        <translation>Nouveau carnet</translation>
    </message>
    <message>
        <source>nothing left</source>
        <translation>plus rien</translation>
    </message>
    <message>
        <source>Photo…</source>
        <translation>Photo…</translation>
    </message>
    <message>
        <source>What {name} has left</source>
        <translation>Ce qui reste à {name}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Photograph what each player has left, or type it: 7 12 joker.</source>
        <translation>Photographiez ce qui reste à chacun, ou tapez-le&#xa0;: 7 12 joker.</translation>
    </message>
    <message>
        <source>{name} wins round {number}: {score}.</source>
        <translation>{name} gagne la manche {number}&#xa0;: {score}.</translation>
    </message>
    <message>
        <source>The racks of the last round take the place of these.</source>
        <translation>Les supports de la dernière manche prendront leur place.</translation>
    </message>
    <message>
        <source>Erase the racks that you entered?</source>
        <translation>Effacer les supports saisis&#xa0;?</translation>
    </message>
    <message>
        <source>The names stay, and every total goes back to 0.</source>
        <translation>Les noms restent, et tous les totaux reviennent à 0.</translation>
    </message>
    <message>
        <source>Erase these scores?</source>
        <translation>Effacer ces scores&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Waiting for {name}, who is not connected.</source>
        <translation>On attend {name}, dont l’appareil n’est pas connecté.</translation>
    </message>
    <message>
        <source>The computer is playing for {name}…</source>
        <translation>L’ordinateur joue pour {name}…</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message>
        <source>The next round is waiting for: {names}.</source>
        <translation>La manche suivante attend&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>{piece}, in {group}</source>
        <translation>{piece}, dans {group}</translation>
    </message>
    <message>
        <source>New here? Type your name</source>
        <translation>Première fois&#xa0;? Tapez votre prénom</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <translation>Non, je suis quelqu’un d’autre</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>Ce n’est pas moi</translation>
    </message>
    <message>
        <source>on another device</source>
        <translation>sur un autre appareil</translation>
    </message>
    <message>
        <source>The code on the big screen</source>
        <translation>Le code affiché sur le grand écran</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>you</source>
        <translation>moi</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Cette manche</translation>
    </message>
    <message>
        <source>Leave the game? Your seat is kept.</source>
        <translation>Quitter la partie&#xa0;? Votre place est gardée.</translation>
    </message>
    <message>
        <source>Slide to see more</source>
        <translation>Faites glisser</translation>
    </message>
    <message>
        <source>Into this set</source>
        <translation>Dans cette combinaison</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Nouvelle combinaison</translation>
    </message>
    <message>
        <source>Put down</source>
        <translation>Poser</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Dézoomer</translation>
    </message>
    <message>
        <source>Move {group}</source>
        <translation>Déplacer {group}</translation>
    </message>
    <message>
        <source>The host does not answer. Trying again…</source>
        <translation>L’hôte ne répond pas. Nouvel essai…</translation>
    </message>
    <message>
        <source>Wait a little. Your game is coming back.</source>
        <translation>Attends un peu. Ton jeu va revenir.</translation>
    </message>
    <message>
        <source>That is not the code. Look at the big screen.</source>
        <translation>Ce n’est pas le code. Regarde le grand écran.</translation>
    </message>
    <message>
        <source>Wait a little, and type the code again.</source>
        <translation>Attends un peu, puis retape le code.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait a minute, then try again.</source>
        <translation>Trop de codes erronés. Attendez une minute, puis réessayez.</translation>
    </message>
    <message>
        <source>Too many devices are connected here.</source>
        <translation>Trop d’appareils sont connectés ici.</translation>
    </message>
    <message>
        <source>This page is out of date. Reload it.</source>
        <translation>Cette page n’est plus à jour. Rechargez-la.</translation>
    </message>
    <message>
        <source>You will see the game when it starts.</source>
        <translation>Vous verrez la partie dès qu’elle commencera.</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Seulement regarder</translation>
    </message>
    <message>
        <source>Look at the big screen</source>
        <translation>Regardez le grand écran</translation>
    </message>
    <message>
        <source>Somebody there must allow this phone to play for {name}.</source>
        <translation>Il faut y autoriser ce téléphone à jouer pour {name}.</translation>
    </message>
    <message>
        <source>Somebody here is called {name}. Is that you?</source>
        <translation>Quelqu’un ici s’appelle {name}. Est-ce vous&#xa0;?</translation>
    </message>
    <message>
        <source>No seat is free. If one is yours, tap it.</source>
        <translation>Aucune place n’est libre. Si l’une est la vôtre, touchez-la.</translation>
    </message>
    <message>
        <source>The host has said no.</source>
        <translation>L’hôte a refusé.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui êtes-vous&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Path</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Plus, up to 20</source>
        <translation>Des plus, jusqu’à 20</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Minus, up to 20</source>
        <translation>Des moins, jusqu’à 20</translation>
    </message>
    <message>
        <source>Up to 20</source>
        <translation>Jusqu’à 20</translation>
    </message>
    <message>
        <source>Plus and minus, up to 20</source>
        <translation>Plus et moins, jusqu’à 20</translation>
    </message>
    <message>
        <source>Up to 100</source>
        <translation>Jusqu’à 100</translation>
    </message>
    <message>
        <source>Plus and minus, up to 100</source>
        <translation>Plus et moins, jusqu’à 100</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplier</translation>
    </message>
    <message>
        <source>The tables of 2 to 5</source>
        <translation>Les tables de 2 à 5</translation>
    </message>
    <message>
        <source>÷</source>
        <translation>:</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Dividing by 2 to 5</source>
        <translation>Diviser par 2, 3, 4 et 5</translation>
    </message>
    <message>
        <source>Three signs</source>
        <translation>Trois signes</translation>
    </message>
    <message>
        <source>Plus, minus and times</source>
        <translation>Plus, moins et fois</translation>
    </message>
    <message>
        <source>Four signs</source>
        <translation>Quatre signes</translation>
    </message>
    <message>
        <source>All four signs, up to 60</source>
        <translation>Les quatre signes, jusqu’à 60</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Le sommet</translation>
    </message>
    <message>
        <source>All the tables, up to 100</source>
        <translation>Toutes les tables, jusqu’à 100</translation>
    </message>
    <message>
        <source>Year 2 · Grade 1</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>Year 3 · Grade 2</source>
        <translation>CE1</translation>
    </message>
    <message>
        <source>Year 4 · Grade 3</source>
        <translation>CE2</translation>
    </message>
    <message>
        <source>Year 5 · Grade 4</source>
        <translation>CM1</translation>
    </message>
    <message>
        <source>Year 6 · Grade 5</source>
        <translation>CM2</translation>
    </message>
    <message>
        <source>{age} years old</source>
        <translation>{age} ans</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Plus grand</translation>
    </message>
    <message>
        <source>or a grown-up</source>
        <translation>ou adulte</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>Le parcours</translation>
    </message>
    <message>
        <source>Made to measure…</source>
        <translation>Sur mesure…</translation>
    </message>
    <message>
        <source>Made to measure</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Then you start with the right sums.</source>
        <translation>Tu commenceras avec les bons calculs.</translation>
    </message>
    <message>
        <source>How old are you?</source>
        <translation>Quel âge as-tu&#xa0;?</translation>
    </message>
    <message>
        <source>My hard sums</source>
        <translation>Mes calculs difficiles</translation>
    </message>
    <message>
        <source>My age…</source>
        <translation>Mon âge…</translation>
    </message>
    <message>
        <source>Let’s go!</source>
        <translation>C’est parti&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message>
        <source>{part}: {state}</source>
        <translation>{part}&#xa0;: {state}</translation>
    </message>
    <message>
        <source>Check the tiles on the computer.</source>
        <translation>Vérifiez les pièces sur l’ordinateur.</translation>
    </message>
    <message>
        <source>Photo: {part}</source>
        <translation>Photo&#xa0;: {part}</translation>
    </message>
    <message>
        <source>I have not opened yet: find an opening</source>
        <translation>Je n’ai pas ouvert&#xa0;: trouver une ouverture</translation>
    </message>
    <message>
        <source>This is for an empty table.</source>
        <translation>C’est pour une table vide.</translation>
    </message>
    <message>
        <source>Back to the photos</source>
        <translation>Retour aux photos</translation>
    </message>
    <message>
        <source>Sending the photo…</source>
        <translation>Envoi de la photo…</translation>
    </message>
    <message>
        <source>The photo did not arrive. Take it again.</source>
        <translation>La photo n’est pas arrivée. Reprenez-la.</translation>
    </message>
    <message>
        <source>This is no picture. Use a JPEG or a PNG.</source>
        <translation>Ce n’est pas une image. Prenez un JPEG ou un PNG.</translation>
    </message>
    <message>
        <source>This picture is damaged.</source>
        <translation>Cette image est abîmée.</translation>
    </message>
    <message>
        <source>HEIC pictures cannot be read. Save this one as a JPEG.</source>
        <translation>Les images HEIC sont illisibles ici. Enregistrez celle-ci en JPEG.</translation>
    </message>
    <message>
        <source>This file is over {bytes} MB.</source>
        <translation>Ce fichier dépasse {bytes} Mo.</translation>
    </message>
    <message>
        <source>This picture is over {pixels} megapixels.</source>
        <translation>Cette image dépasse {pixels} mégapixels.</translation>
    </message>
    <message>
        <source>There is too little memory for this picture.</source>
        <translation>La mémoire manque pour cette image.</translation>
    </message>
    <message>
        <source>Photos cannot be read on this computer. You can enter the tiles by hand.</source>
        <translation>Cet ordinateur ne peut pas lire les photos. Vous pouvez saisir les pièces à la main.</translation>
    </message>
    <message>
        <source>Reading the photo…</source>
        <translation>Lecture de la photo…</translation>
    </message>
    <message>
        <source>The earlier photo is kept.</source>
        <translation>La photo précédente est gardée.</translation>
    </message>
    <message>
        <source>No photo yet.</source>
        <translation>Pas encore de photo.</translation>
    </message>
    <message>
        <source>No tile was found.</source>
        <translation>Aucune pièce n’a été trouvée.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s).</source>
        <translation>
            <numerusform>%n pièce.</numerusform>
            <numerusform>%n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check.</source>
        <translation>
            <numerusform>%n à vérifier.</numerusform>
            <numerusform>%n à vérifier.</numerusform>
        </translation>
    </message>
    <message>
        <source>The photos and your corrections are not kept.</source>
        <translation>Les photos et vos corrections ne sont pas conservées.</translation>
    </message>
    <message>
        <source>Leave these photos?</source>
        <translation>Quitter ces photos&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>The photo has changed since you entered tiles by hand.</source>
        <translation>La photo a changé depuis que vous avez saisi des pièces à la main.</translation>
    </message>
    <message>
        <source>Which tiles are right?</source>
        <translation>Quelles sont les bonnes pièces&#xa0;?</translation>
    </message>
    <message>
        <source>Those I entered</source>
        <translation>Celles que j’ai saisies</translation>
    </message>
    <message>
        <source>Those of the photo</source>
        <translation>Celles de la photo</translation>
    </message>
    <message>
        <source>Use a phone…</source>
        <translation>Avec un téléphone…</translation>
    </message>
    <message>
        <source>On a phone that is on the same Wi-Fi, scan this. If it asks, the code is:</source>
        <translation>Scannez ceci avec un téléphone relié au même Wi-Fi. S’il demande un code, c’est&#xa0;:</translation>
    </message>
    <message>
        <source>Which tile is this?</source>
        <translation>Quelle est cette pièce&#xa0;?</translation>
    </message>
    <message>
        <source>Add a tile here?</source>
        <translation>Ajouter une pièce ici&#xa0;?</translation>
    </message>
    <message>
        <source>It is no tile</source>
        <translation>Ce n’est pas une pièce</translation>
    </message>
    <message>
        <source>It is right: {tile}</source>
        <translation>C’est juste&#xa0;: {tile}</translation>
    </message>
    <message>
        <source>Enter the tiles by hand</source>
        <translation>Saisir les pièces à la main</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Click a tile to correct it, or a missed one to add it.</source>
        <translation>Cliquez sur une pièce pour la corriger, ou sur une pièce oubliée pour l’ajouter.</translation>
    </message>
    <message>
        <source>Whose rack</source>
        <translation>Le support de</translation>
    </message>
    <message>
        <source>Take a photo from above, with a gap between sets. Drop it here, open it, or use a phone. It is read on this computer, and never kept.</source>
        <translation>Prenez la photo de dessus, en espaçant les combinaisons. Déposez-la ici, ouvrez-la, ou passez par un téléphone. Elle est lue sur cet ordinateur, et n’est jamais conservée.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Check the next one</source>
        <translation>Vérifier la suivante</translation>
    </message>
    <message>
        <source>Whole photo</source>
        <translation>Photo entière</translation>
    </message>
    <message>
        <source>Open a photo…</source>
        <translation>Ouvrir une photo…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Copy a picture first, in another program.</source>
        <translation>Copiez d’abord une image dans un autre programme.</translation>
    </message>
    <message>
        <source>There is no picture to paste</source>
        <translation>Il n’y a pas d’image à coller</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} sur {whole}</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Poses</translation>
    </message>
    <message>
        <source>Missed wins</source>
        <translation>Victoires manquées</translation>
    </message>
    <message>
        <source>People</source>
        <translation>D’autres personnes</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Each person has a record of their own.</source>
        <translation>Chaque personne a ses propres résultats.</translation>
    </message>
    <message>
        <source>Somebody is called {name} already</source>
        <translation>Quelqu’un s’appelle déjà {name}</translation>
    </message>
    <message>
        <source>It is {name}</source>
        <translation>C’est {name}</translation>
    </message>
    <message>
        <source>It is somebody else</source>
        <translation>C’est quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>For an English spreadsheet, with commas</source>
        <translation>Pour un tableur anglais, avec des virgules</translation>
    </message>
    <message>
        <source>For a French spreadsheet, with semicolons</source>
        <translation>Pour un tableur français, avec des points-virgules</translation>
    </message>
    <message>
        <source>The record is exported</source>
        <translation>La fiche est exportée</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100 %</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Au fil du temps</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victoires d’affilée</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Games won with help</source>
        <translation>Parties gagnées avec de l’aide</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Record de victoires d’affilée</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Défis réussis</translation>
    </message>
    <message>
        <source>Puzzles solved with help</source>
        <translation>Défis réussis avec aide</translation>
    </message>
    <message>
        <source>Turns with a hint are left out here. A game’s review counts them.</source>
        <translation>Les tours joués avec un indice ne comptent pas ici. L’analyse d’une partie les compte.</translation>
    </message>
    <message>
        <source>To join two records, give this one the other’s name.</source>
        <translation>Pour réunir les résultats de deux noms, donnez à celui-ci le nom de l’autre.</translation>
    </message>
    <message>
        <source>Rename this record</source>
        <translation>Renommer cette fiche</translation>
    </message>
    <message>
        <source>All the results, puzzles and sums of {name} go, from Tablée’s own backups too. Saved games stay, without the name.</source>
        <translation>{name}&#xa0;: ses résultats, ses défis et ses calculs sont effacés, y compris des sauvegardes automatiques. Les parties enregistrées restent, sans son nom.</translation>
    </message>
    <message>
        <source>If it is the same person, the two records become one, for good.</source>
        <translation>Si c’est la même personne, ses résultats sont réunis pour de bon.</translation>
    </message>
    <message>
        <source>Erase this record for good?</source>
        <translation>Effacer cette fiche pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Ne pas effacer</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Moi</translation>
    </message>
    <message>
        <source>The records are from a newer Tablée. Update this one to see them.</source>
        <translation>Les fiches viennent d’un Tablée plus récent. Mettez celui-ci à jour pour les voir.</translation>
    </message>
    <message>
        <source>The file of records cannot be read.</source>
        <translation>Impossible de lire le fichier des fiches.</translation>
    </message>
    <message>
        <source>Some results are waiting to be saved, and are not counted yet.</source>
        <translation>Des résultats attendent d’être enregistrés, et ne sont pas encore comptés.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The disk may be full, or the folder read-only.</source>
        <translation>Le disque est peut-être plein, ou le dossier en lecture seule.</translation>
    </message>
    <message>
        <source>The record was not changed</source>
        <translation>La fiche n’a pas été modifiée</translation>
    </message>
    <message>
        <source>No game is finished yet.</source>
        <translation>Aucune partie n’est encore terminée.</translation>
    </message>
    <message>
        <source>Finish one, and you will see how strong you are.</source>
        <translation>Terminez-en une, et vous connaîtrez votre niveau.</translation>
    </message>
    <message numerus="yes">
        <source>{wins} won of your last %n game(s).</source>
        <translation>
            <numerusform>Victoires&#xa0;: {wins} sur %n partie.</numerusform>
            <numerusform>Victoires&#xa0;: {wins} sur les %n dernières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>You play about as well as {name}.</source>
        <translation>À peu près à égalité avec {name}.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>More puzzles</source>
        <translation>D’autres défis</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>From my own games</source>
        <translation>Tirés de mes parties</translation>
    </message>
    <message>
        <source>No puzzle could be made</source>
        <translation>Aucun défi n’a pu être créé</translation>
    </message>
    <message>
        <source>Please try again.</source>
        <translation>Veuillez réessayer.</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>Un autre défi</translation>
    </message>
    <message>
        <source>Three stars within three minutes, two after that, and one with a hint.</source>
        <translation>Trois étoiles en moins de trois minutes, deux au-delà, et une avec un indice.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Le même pour tout le monde</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n réussi</numerusform>
            <numerusform>%n réussis</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns where you could have played more</source>
        <translation>Des tours où l’on pouvait faire mieux</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n à faire</numerusform>
            <numerusform>%n à faire</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Type de fichier&#xa0;:</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Return</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
</context>
<context>
    <name>Quatrops</name>
    <message>
        <source>Keep this draw</source>
        <translation>Garder ce tirage</translation>
    </message>
    <message>
        <source>New draw</source>
        <translation>Nouveau tirage</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer son tour</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>{name} plays the {card}.</source>
        <translation>{name} joue le {card}.</translation>
    </message>
    <message>
        <source>Choose the joker’s value.</source>
        <translation>Choisis la valeur du joker.</translation>
    </message>
    <message>
        <source>What is {sum}?</source>
        <translation>Combien font {sum}&#xa0;?</translation>
    </message>
    <message>
        <source>The calculation</source>
        <translation>Le calcul</translation>
    </message>
    <message>
        <source>Stock · {count}</source>
        <translation>Pioche · {count}</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>Le tirage</translation>
    </message>
    <message>
        <source>Number card</source>
        <translation>Carte Nombre</translation>
    </message>
    <message>
        <source>Number to reach</source>
        <translation>Nombre à trouver</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Quatr’Opérations</source>
        <translation>Quatr’Opérations</translation>
    </message>
    <message>
        <source>Add, subtract, multiply and divide to reach the number.</source>
        <translation>Trouve le nombre avec les quatre opérations.</translation>
    </message>
    <message>
        <source>The rule sheet</source>
        <translation>La règle du jeu</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>Be the first with no card left. To play a card, turn its number into the number on the table, with the operations of the draw in any order. Each step must give a whole number. Your card is then the next number to reach.</source>
        <translation>Sois le premier à ne plus avoir de carte. Pour en jouer une, pars de son nombre et arrive à celui de la table, avec les opérations du tirage dans l’ordre de ton choix. Chaque étape doit tomber juste. Ta carte devient le prochain nombre à trouver.</translation>
    </message>
    <message>
        <source>The more operations, the better</source>
        <translation>Plus il y a d’opérations, mieux c’est</translation>
    </message>
    <message>
        <source>With 1 or 2 operations you take a new card. With 3 you take none. With 4 the next player also misses a turn.</source>
        <translation>Avec 1 ou 2 opérations, tu pioches une carte. Avec 3, tu ne pioches pas. Avec 4, en plus, le joueur suivant saute son tour.</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>Les jokers</translation>
    </message>
    <message>
        <source>A card with a star is worth what you like, from 1 to 6. Click it on the line to change its value.</source>
        <translation>Une carte à étoile vaut ce que tu veux, de 1 à 6. Clique dessus, sur la ligne, pour changer sa valeur.</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Passer son tour</translation>
    </message>
    <message>
        <source>If you find nothing, pass: it costs nothing. The next player then keeps the same draw, or asks for a new one.</source>
        <translation>Si tu ne trouves rien, passe ton tour&#xa0;: cela ne coûte rien. Le joueur suivant garde alors le même tirage, ou en demande un nouveau.</translation>
    </message>
    <message>
        <source>Moving cards</source>
        <translation>Déplacer les cartes</translation>
    </message>
    <message>
        <source>Drag a card to the line, or click it and then click the line, or double-click it. You can also type the calculation. With “In my head”, you give the result of each step yourself.</source>
        <translation>Fais glisser une carte sur la ligne, ou clique sur elle puis sur la ligne, ou double-clique dessus. Tu peux aussi taper le calcul. Avec «&#xa0;De tête&#xa0;», tu donnes toi-même le résultat de chaque étape.</translation>
    </message>
    <message>
        <source>Type the calculation, then Enter. Backspace takes the last card back.</source>
        <translation>Tape le calcul, puis Entrée. La touche d’effacement reprend la dernière carte.</translation>
    </message>
    <message>
        <source>Number cards</source>
        <translation>Valeur des cartes</translation>
    </message>
    <message>
        <source>1 to 26</source>
        <translation>De 1 à 26</translation>
    </message>
    <message>
        <source>1 to 13, twice: easier</source>
        <translation>De 1 à 13&#xa0;: plus facile</translation>
    </message>
    <message>
        <source>Those of my own box</source>
        <translation>Celles de ma boîte</translation>
    </message>
    <message>
        <source>Type 26 numbers from 0 to 99, with spaces between.</source>
        <translation>Tapez 26 nombres de 0 à 99, séparés par des espaces.</translation>
    </message>
    <message>
        <source>All four</source>
        <translation>Les quatre</translation>
    </message>
    <message>
        <source>Only + and −</source>
        <translation>Seulement + et −</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Allow results below zero</source>
        <translation>Autoriser les nombres négatifs</translation>
    </message>
    <message>
        <source>Cards to start with</source>
        <translation>Cartes au départ</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Finds short sums and small products, and seldom 4 operations.</source>
        <translation>Trouve les calculs courts et les petites multiplications, rarement 4 opérations.</translation>
    </message>
    <message>
        <source>Knows the first times tables, and often finds 3 operations.</source>
        <translation>Connaît les premières tables, et trouve souvent 3 opérations.</translation>
    </message>
    <message>
        <source>Usually finds 3 operations, and sometimes 4.</source>
        <translation>Trouve en général 3 opérations, et parfois 4.</translation>
    </message>
    <message>
        <source>Misses little, even with 4 operations.</source>
        <translation>Rate peu de calculs, même à 4 opérations.</translation>
    </message>
    <message>
        <source>Finds every calculation, and plays the odds.</source>
        <translation>Trouve tous les calculs, et pèse ses chances.</translation>
    </message>
    <message>
        <source>I like adding best of all!</source>
        <translation>Ce que je préfère, c’est les additions&#xa0;!</translation>
    </message>
    <message>
        <source>Pip misses long calculations. With 3 operations, you take no card.</source>
        <translation>Piou ne voit pas les longs calculs. Avec 3 opérations, tu ne prends pas de carte.</translation>
    </message>
    <message>
        <source>Never asks for a new draw.</source>
        <translation>Ne demande jamais de nouveau tirage.</translation>
    </message>
    <message>
        <source>I make do with the draw that is there.</source>
        <translation>Je me contente du tirage qui est là.</translation>
    </message>
    <message>
        <source>Shelly never changes the draw. When she passes and you see nothing, ask for a new one.</source>
        <translation>Tartine ne change jamais de tirage. Quand elle passe et que tu ne vois rien, demandes-en un nouveau.</translation>
    </message>
    <message>
        <source>Jumps at every new draw, unless it sees four operations.</source>
        <translation>Saute sur chaque nouveau tirage, à moins de voir quatre opérations.</translation>
    </message>
    <message>
        <source>A new draw? Yes, please! Hop!</source>
        <translation>Un nouveau tirage&#xa0;? Oui, oui&#xa0;! Hop&#xa0;!</translation>
    </message>
    <message>
        <source>Lily throws good draws away. Look at a draw well before you change it.</source>
        <translation>Rainette jette de bons tirages. Regarde bien un tirage avant de le changer.</translation>
    </message>
    <message>
        <source>Gets rid of its big numbers first.</source>
        <translation>Se débarrasse d’abord de ses grands nombres.</translation>
    </message>
    <message>
        <source>Big numbers first. They are heavy to carry.</source>
        <translation>Les grands nombres d’abord. Ils sont lourds à porter.</translation>
    </message>
    <message>
        <source>Bruno leaves you big numbers to reach. Try multiplying a small card.</source>
        <translation>Martin te laisse de grands nombres à atteindre. Essaie de multiplier une petite carte.</translation>
    </message>
    <message>
        <source>Likes to begin with a multiplication.</source>
        <translation>Aime commencer par une multiplication.</translation>
    </message>
    <message>
        <source>I begin by multiplying. It looks so grand.</source>
        <translation>Je commence par multiplier. Cela a tant d’allure.</translation>
    </message>
    <message>
        <source>Azure likes to multiply first. Adding or subtracting first finds plays that he misses.</source>
        <translation>Azur aime multiplier d’abord. En commençant par plus ou moins, tu trouves des coups qui lui échappent.</translation>
    </message>
    <message>
        <source>Passes rather than play one or two operations.</source>
        <translation>Passe plutôt que de jouer une ou deux opérations.</translation>
    </message>
    <message>
        <source>Three operations, or nothing at all!</source>
        <translation>Trois opérations, ou rien du tout&#xa0;!</translation>
    </message>
    <message>
        <source>Hazel often passes. Each time, you may choose the draw: use that.</source>
        <translation>Noisette passe souvent. À chaque fois, tu peux choisir le tirage&#xa0;: profites-en.</translation>
    </message>
    <message>
        <source>Likes to leave you an odd number.</source>
        <translation>Aime laisser un nombre impair au suivant.</translation>
    </message>
    <message>
        <source>I hope that you like odd numbers.</source>
        <translation>J’espère que tu aimes les nombres impairs.</translation>
    </message>
    <message>
        <source>Rusty leaves odd numbers. Work backwards: end with a plus or a minus.</source>
        <translation>Goupil laisse des nombres impairs. Pars de la fin&#xa0;: termine par un plus ou un moins.</translation>
    </message>
    <message>
        <source>Sees every play, and thinks of what it leaves you.</source>
        <translation>Voit tous les calculs, et pense au nombre laissé au suivant.</translation>
    </message>
    <message>
        <source>I see every calculation. Do you?</source>
        <translation>Je vois tous les calculs. Et toi&#xa0;?</translation>
    </message>
    <message>
        <source>Minerva misses nothing. Use all 4 operations, and she misses a turn.</source>
        <translation>Rien n’échappe à Hulotte. Utilise les 4 opérations, et elle passe un tour.</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Dis-moi</translation>
    </message>
    <message>
        <source>Your turn: make {target} with one of your cards and the operations.</source>
        <translation>À toi&#xa0;: trouve {target} avec une de tes cartes et les opérations.</translation>
    </message>
    <message>
        <source>Your turn: keep this draw, or ask for a new one?</source>
        <translation>À toi&#xa0;: tu gardes ce tirage, ou tu en veux un nouveau&#xa0;?</translation>
    </message>
    <message>
        <source>That is the number to reach. It stays where it is.</source>
        <translation>C’est le nombre à atteindre. Il reste à sa place.</translation>
    </message>
    <message>
        <source>Well done! {sum}.</source>
        <translation>Bravo&#xa0;! {sum}.</translation>
    </message>
    <message>
        <source>Start at {number} on the line, and count on {value}.</source>
        <translation>Pars de {number} sur la ligne, et avance de {value}.</translation>
    </message>
    <message>
        <source>Start at {number} on the line, and count back {value}.</source>
        <translation>Pars de {number} sur la ligne, et recule de {value}.</translation>
    </message>
    <message>
        <source>Take {number}, {value} times.</source>
        <translation>Prends {value} fois {number}.</translation>
    </message>
    <message>
        <source>Work out {tens} × {value} and {units} × {value}, and add them.</source>
        <translation>Calcule {tens} × {value} et {units} × {value}, puis ajoute-les.</translation>
    </message>
    <message>
        <source>It is the same as {terms}.</source>
        <translation>C’est pareil que {terms}.</translation>
    </message>
    <message>
        <source>Work out {number} × {half} and {number} × {rest}, and add them.</source>
        <translation>Calcule {number} × {half} et {number} × {rest}, puis ajoute-les.</translation>
    </message>
    <message numerus="yes">
        <source>There is a better play, with %n operation(s).</source>
        <translation>
            <numerusform>Il y a mieux, avec %n opération.</numerusform>
            <numerusform>Il y a mieux, avec %n opérations.</numerusform>
        </translation>
    </message>
    <message>
        <source>Begin with your {card}.</source>
        <translation>Commence par ta carte {card}.</translation>
    </message>
    <message>
        <source>Now use {operation}.</source>
        <translation>Maintenant, utilise {operation}.</translation>
    </message>
    <message>
        <source>Now use {operation}. That gives {sum}.</source>
        <translation>Maintenant, utilise {operation}. Cela donne {sum}.</translation>
    </message>
    <message>
        <source>Nothing is better: you can play!</source>
        <translation>Il n’y a pas mieux&#xa0;: tu peux jouer&#xa0;!</translation>
    </message>
    <message>
        <source>That makes {target}. You can play!</source>
        <translation>Cela fait {target}. Tu peux jouer&#xa0;!</translation>
    </message>
    <message>
        <source>You have no {typed}.</source>
        <translation>Tu n’as pas de {typed}.</translation>
    </message>
    <message>
        <source>A calculation goes from left to right. Brackets cannot change that.</source>
        <translation>On calcule de gauche à droite. Les parenthèses n’y changent rien.</translation>
    </message>
    <message>
        <source>That operation is not in the draw.</source>
        <translation>Cette opération n’est pas dans le tirage.</translation>
    </message>
    <message>
        <source>a card, face down</source>
        <translation>une carte, face cachée</translation>
    </message>
    <message>
        <source>{name} played the {card}.</source>
        <translation>{name} a joué le {card}.</translation>
    </message>
    <message>
        <source>misses a turn</source>
        <translation>saute son tour</translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s)</source>
        <translation>
            <numerusform>%n opération</numerusform>
            <numerusform>%n opérations</numerusform>
        </translation>
    </message>
    <message>
        <source>passed</source>
        <translation>a passé</translation>
    </message>
    <message>
        <source>new draw</source>
        <translation>nouveau tirage</translation>
    </message>
    <message numerus="yes">
        <source>Longest calculation: {name}, with %n operation(s).</source>
        <translation>
            <numerusform>Plus long calcul&#xa0;: {name}, avec %n opération.</numerusform>
            <numerusform>Plus long calcul&#xa0;: {name}, avec %n opérations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sum(s) of {asked} right first time</source>
        <translation>
            <numerusform>%n calcul sur {asked} juste du premier coup</numerusform>
            <numerusform>%n calculs sur {asked} justes du premier coup</numerusform>
        </translation>
    </message>
    <message>
        <source>the best calculation was {sums}</source>
        <translation>le plus beau calcul était {sums}</translation>
    </message>
    <message>
        <source>Nobody could play any more: the fewest cards win.</source>
        <translation>Plus personne ne pouvait jouer&#xa0;: celui qui a le moins de cartes gagne.</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>÷</source>
        <comment>the division sign that children are taught</comment>
        <translation>:</translation>
    </message>
    <message>
        <source>joker {operation}</source>
        <translation>joker {operation}</translation>
    </message>
    <message>
        <source>1 or 2 operations · take a card</source>
        <translation>1 ou 2 opérations · on pioche</translation>
    </message>
    <message>
        <source>3 operations · no card to take</source>
        <translation>3 opérations · on ne pioche pas</translation>
    </message>
    <message>
        <source>4 operations · next player misses a turn</source>
        <translation>4 opérations · le suivant saute son tour</translation>
    </message>
    <message>
        <source>not whole</source>
        <translation>pas entier</translation>
    </message>
    <message>
        <source>below zero</source>
        <translation>sous zéro</translation>
    </message>
    <message>
        <source>No, it is not {given}.</source>
        <translation>Non, ce n’est pas {given}.</translation>
    </message>
    <message>
        <source>Try again!</source>
        <translation>Essaie encore&#xa0;!</translation>
    </message>
    <message>
        <source>Which number, times {value}, makes {number}?</source>
        <translation>Quel nombre, fois {value}, fait {number}&#xa0;?</translation>
    </message>
    <message>
        <source>Work out {tens} × {value}. That is how many tens.</source>
        <translation>Calcule {tens} × {value}. C’est le nombre de dizaines.</translation>
    </message>
    <message>
        <source>Now add operations from the draw.</source>
        <translation>Ajoute maintenant des opérations du tirage.</translation>
    </message>
    <message>
        <source>{sum} does not make a whole number. Try another order!</source>
        <translation>{sum} ne tombe pas juste. Essaie autrement&#xa0;!</translation>
    </message>
    <message>
        <source>{sum} would go below zero. Try another order!</source>
        <translation>{sum} descendrait sous zéro. Essaie autrement&#xa0;!</translation>
    </message>
    <message>
        <source>That makes {result}, and you need {target}.</source>
        <translation>Cela fait {result}, et il faut {target}.</translation>
    </message>
    <message>
        <source>Put one of your cards at the start of the line.</source>
        <translation>Pose une de tes cartes au début de la ligne.</translation>
    </message>
    <message>
        <source>Right! But to win, your last card needs 3 or 4 operations.</source>
        <translation>C’est juste&#xa0;! Mais pour gagner, la dernière carte demande 3 ou 4 opérations.</translation>
    </message>
    <message>
        <source>Knows its small tables, and likes to begin with an addition.</source>
        <translation>Connaît ses petites tables, et aime commencer par une addition.</translation>
    </message>
    <message numerus="yes">
        <source>There is a play with %n operation(s).</source>
        <translation>
            <numerusform>Il y a un calcul à %n opération.</numerusform>
            <numerusform>Il y a un calcul à %n opérations.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing works with this draw: ask for a new one.</source>
        <translation>Rien ne marche avec ce tirage&#xa0;: demandes-en un nouveau.</translation>
    </message>
    <message>
        <source>Nothing works with this draw: you have to pass.</source>
        <translation>Rien ne marche avec ce tirage&#xa0;: il faut passer ton tour.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Tu commences.</translation>
    </message>
    <message>
        <source>{name} starts.</source>
        <translation>{name} commence.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Tu as passé ton tour.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} a passé son tour.</translation>
    </message>
    <message>
        <source>Nobody could play, so the number is now {number}.</source>
        <translation>Personne ne pouvait jouer&#xa0;: le nombre est maintenant {number}.</translation>
    </message>
    <message>
        <source>You asked for a new draw.</source>
        <translation>Tu as demandé un nouveau tirage.</translation>
    </message>
    <message>
        <source>{name} asked for a new draw.</source>
        <translation>{name} a demandé un nouveau tirage.</translation>
    </message>
    <message>
        <source>You made {target} from {card} ({steps}), and took a card.</source>
        <translation>Tu as fait {target} avec le {card} ({steps}), puis tu as pioché.</translation>
    </message>
    <message>
        <source>{name} made {target} from {card} ({steps}), and took a card.</source>
        <translation>{name} a fait {target} avec le {card} ({steps}), et a pioché.</translation>
    </message>
    <message>
        <source>You made {target} from {card} ({steps}).</source>
        <translation>Tu as fait {target} avec le {card} ({steps}).</translation>
    </message>
    <message>
        <source>{name} made {target} from {card} ({steps}).</source>
        <translation>{name} a fait {target} avec le {card} ({steps}).</translation>
    </message>
    <message>
        <source>You miss a turn.</source>
        <translation>Tu sautes ton tour.</translation>
    </message>
    <message>
        <source>{name} misses a turn.</source>
        <translation>{name} saute son tour.</translation>
    </message>
    <message>
        <source>Your calculation</source>
        <translation>Ton calcul</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Tes cartes</translation>
    </message>
    <message>
        <source>This draw has {operation}.</source>
        <translation>Dans ce tirage, c’est {operation}.</translation>
    </message>
    <message>
        <source>Choose an area, then click its cards; click one there to take it out. Or type, with J for a joker.</source>
        <translation>Choisis un cadre, puis clique sur ses cartes&#xa0;; un clic sur l’une d’elles l’en retire. Ou tape, avec J pour un joker.</translation>
    </message>
    <message>
        <source>“{word}” is no card: a card shows 0 to 99.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas une carte&#xa0;: elles vont de 0 à 99.</translation>
    </message>
    <message>
        <source>“{word}” is no operation. Type +, -, x or : with 1 to 6, or J (joker).</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas une opération. Tape +, -, x ou&#xa0;: suivi de 1 à 6, ou de J (joker).</translation>
    </message>
    <message>
        <source>A draw has one operation of each colour.</source>
        <translation>Un tirage a une opération de chaque couleur.</translation>
    </message>
    <message>
        <source>Enter your cards: there are 1 to 5.</source>
        <translation>Indique tes cartes&#xa0;: il y en a de 1 à 5.</translation>
    </message>
    <message>
        <source>Enter the one number to reach.</source>
        <translation>Indique le nombre à trouver, et un seul.</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>Additions</translation>
    </message>
    <message>
        <source>Slips in adding</source>
        <translation>Erreurs d’addition</translation>
    </message>
    <message>
        <source>Subtractions</source>
        <translation>Soustractions</translation>
    </message>
    <message>
        <source>Slips in subtracting</source>
        <translation>Erreurs de soustraction</translation>
    </message>
    <message>
        <source>Multiplications</source>
        <translation>Multiplications</translation>
    </message>
    <message>
        <source>Slips in multiplying</source>
        <translation>Erreurs de multiplication</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Divisions</translation>
    </message>
    <message>
        <source>Slips in dividing</source>
        <translation>Erreurs de division</translation>
    </message>
    <message>
        <source>One card, and numbers up to 12</source>
        <translation>Une carte, et des nombres jusqu’à 12</translation>
    </message>
    <message>
        <source>Two cards, and numbers up to 36</source>
        <translation>Deux cartes, et des nombres jusqu’à 36</translation>
    </message>
    <message>
        <source>Three cards, a joker, large numbers</source>
        <translation>Trois cartes, un joker, de grands nombres</translation>
    </message>
    <message>
        <source>Reach {target}, using all four cards of the draw.</source>
        <translation>Trouve {target} en utilisant les 4 cartes du tirage.</translation>
    </message>
    <message>
        <source>That is right, with {size} of the {goal} operations. Now use more!</source>
        <translation>C’est juste, avec {size} des {goal} opérations. Essaie d’en utiliser plus&#xa0;!</translation>
    </message>
    <message>
        <source>A missed win: the last card could have been played!</source>
        <translation>Victoire manquée&#xa0;: la dernière carte pouvait être posée&#xa0;!</translation>
    </message>
    <message>
        <source>Operations per play</source>
        <translation>Opérations par carte posée</translation>
    </message>
    <message numerus="yes">
        <source>Reach {target} with %n operation(s).</source>
        <translation>
            <numerusform>Trouve {target} avec %n opération.</numerusform>
            <numerusform>Trouve {target} avec %n opérations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A play with %n operation(s) was possible.</source>
        <translation>
            <numerusform>Un calcul à %n opération était possible.</numerusform>
            <numerusform>Un calcul à %n opérations était possible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slips are counted with “In my head”.</source>
        <translation>Les erreurs sont comptées en mode «&#xa0;De tête&#xa0;».</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Opérations</translation>
    </message>
    <message>
        <source>Four-operation plays found</source>
        <translation>Calculs à 4 opérations trouvés</translation>
    </message>
    <message>
        <source>Four-operation plays possible</source>
        <translation>Calculs à 4 opérations possibles</translation>
    </message>
    <message>
        <source>Who works the sums out?</source>
        <translation>Qui fait les calculs&#xa0;?</translation>
    </message>
    <message>
        <source>In your head, you give the result of each step. You can change this at a new table.</source>
        <translation>De tête, tu donnes le résultat de chaque étape. Tu peux changer d’avis à chaque partie.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>I do, in my head</source>
        <translation>Moi, de tête</translation>
    </message>
</context>
<context>
    <name>Ratings</name>
    <message>
        <source>No rating yet</source>
        <translation>Pas encore de cote</translation>
    </message>
    <message>
        <source>{rating}, about as strong as {character}</source>
        <translation>{rating}, à peu près comme {character}</translation>
    </message>
    <message>
        <source>The rating’s history will show here after two games.</source>
        <translation>L’évolution de la cote s’affichera ici après deux parties.</translation>
    </message>
    <message>
        <source>The rating after each game</source>
        <translation>La cote après chaque partie</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Against {name}: won {won}, lost {lost}</source>
        <translation>Contre {name}&#xa0;: victoires {won}, défaites {lost}</translation>
    </message>
    <message>
        <source>Your rating: {rating}.</source>
        <translation>Ma cote&#xa0;: {rating}.</translation>
    </message>
    <message>
        <source>{name}’s rating: {rating}.</source>
        <translation>{name} a une cote de {rating}.</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Oh non&#xa0;!</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Another program is using the file. Try again.</source>
        <translation>Un autre programme utilise le fichier. Réessayez.</translation>
    </message>
    <message>
        <source>The file is damaged, and could not be repaired.</source>
        <translation>Le fichier est abîmé, et n’a pas pu être réparé.</translation>
    </message>
    <message>
        <source>A few damaged entries cannot be read, and are left out.</source>
        <translation>Quelques données abîmées sont illisibles, et ne sont pas comptées.</translation>
    </message>
    <message>
        <source>The file of classes was damaged</source>
        <translation>Le fichier des classes était abîmé</translation>
    </message>
    <message>
        <source>The file of records was damaged</source>
        <translation>Le fichier des résultats était abîmé</translation>
    </message>
    <message>
        <source>It is that of an earlier Tablée. What could be read has been brought in, but some games or sums are missing.</source>
        <translation>C’est celui d’une version précédente de Tablée. Ce qui était lisible a été repris, mais il manque des parties ou des calculs.</translation>
    </message>
    <message>
        <source>It has been repaired. Everything in it could still be read.</source>
        <translation>Il a été réparé. Tout son contenu était encore lisible.</translation>
    </message>
    <message>
        <source>There was no backup. Only what could still be read is kept.</source>
        <translation>Il n’y avait pas de sauvegarde. Seul ce qui était encore lisible est conservé.</translation>
    </message>
    <message>
        <source>It has been put back from the backup of {day}, with all that could still be read. Some of what was done since that backup may be lost.</source>
        <translation>Il a été rétabli à partir de la sauvegarde du {day}, avec tout ce qui était encore lisible. Une partie de ce qui a été fait depuis peut être perdue.</translation>
    </message>
    <message>
        <source>The damaged file is kept: {path}</source>
        <translation>Le fichier abîmé est conservé&#xa0;: {path}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}, once more</source>
        <translation>Le coup {number}, à rejouer</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Left in hand</source>
        <translation>Reste en main</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>J’essaie</translation>
    </message>
    <message>
        <source>Next marked turn</source>
        <translation>Tour marqué suivant</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>L’analyse n’a pas pu être terminée.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) with more to play</source>
        <translation>
            <numerusform>%n tour où l’on pouvait faire mieux</numerusform>
            <numerusform>%n tours où l’on pouvait faire mieux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missed win(s)</source>
        <translation>
            <numerusform>%n victoire manquée</numerusform>
            <numerusform>%n victoires manquées</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the present position.</source>
        <translation>C’est la position actuelle.</translation>
    </message>
    <message>
        <source>Move {number} of {moves}, from this position: {story}</source>
        <translation>Coup {number} sur {moves}, depuis cette position&#xa0;: {story}</translation>
    </message>
    <message>
        <source>Looking… {percent}%</source>
        <translation>Analyse… {percent} %</translation>
    </message>
    <message>
        <source>The end of the round.</source>
        <translation>Fin de la manche.</translation>
    </message>
    <message>
        <source>This is what could have been played.</source>
        <translation>Voici ce que l’on pouvait jouer.</translation>
    </message>
    <message>
        <source>A larger play was possible.</source>
        <translation>Un meilleur coup était possible.</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Ma main</translation>
    </message>
    <message>
        <source>{name}’s hand</source>
        <translation>Main&#xa0;: {name}</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>La partie jusqu’ici</translation>
    </message>
    <message>
        <source>Go through the game</source>
        <translation>Parcourir la partie</translation>
    </message>
    <message>
        <source>See what I could have played</source>
        <translation>Voir ce que j’aurais pu jouer</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Ma partie</translation>
    </message>
    <message>
        <source>{name}’s game</source>
        <translation>{name}&#xa0;: sa partie</translation>
    </message>
    <message>
        <source>No turn had more to play. Well done!</source>
        <translation>Aucun tour ne permettait de jouer plus. Bravo&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) of {turns} had more to play.</source>
        <translation>
            <numerusform>%n tour sur {turns} permettait de jouer plus.</numerusform>
            <numerusform>%n tours sur {turns} permettaient de jouer plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them could have won the round.</source>
        <translation>
            <numerusform>Sur %n tour, la manche pouvait être gagnée.</numerusform>
            <numerusform>Sur %n tours, la manche pouvait être gagnée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns with a hint count here, but not in Progress.</source>
        <translation>Les tours joués avec un indice comptent ici, mais pas dans les progrès.</translation>
    </message>
    <message>
        <source>This game had help, so Progress leaves these out.</source>
        <translation>Cette partie a été aidée, donc ces chiffres ne comptent pas dans les progrès.</translation>
    </message>
    <message>
        <source>Move {number}: {possible}</source>
        <translation>Coup {number}&#xa0;: {possible}</translation>
    </message>
</context>
<context>
    <name>Rummikub</name>
    <message>
        <source>Sort 7 8 9</source>
        <translation>Trier 7 8 9</translation>
    </message>
    <message>
        <source>Sort 7 7 7</source>
        <translation>Trier 7 7 7</translation>
    </message>
    <message>
        <source>Sort by colour, to see runs</source>
        <translation>Trier par couleur, pour voir les séries</translation>
    </message>
    <message>
        <source>Sort by number, to see groups</source>
        <translation>Trier par nombre, pour voir les rangées</translation>
    </message>
    <message>
        <source>Put the sets in your rack first, then those that lack one tile</source>
        <translation>Mettre d’abord les combinaisons de votre support, puis celles auxquelles il manque une pièce</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>See the whole table</source>
        <translation>Voir toute la table</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>The highest tile starts. It is a tie: draw again!</source>
        <translation>La plus forte pièce commence. Égalité&#xa0;: on tire de nouveau&#xa0;!</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Sets on the table</source>
        <translation>Combinaisons sur la table</translation>
    </message>
    <message>
        <source>Your rack</source>
        <translation>Votre support</translation>
    </message>
    <message>
        <source>Take back and draw</source>
        <translation>Reprendre et piocher</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Take back and pass</source>
        <translation>Reprendre et passer</translation>
    </message>
    <message>
        <source>Pool · {count}</source>
        <translation>Réserve · {count}</translation>
    </message>
    <message>
        <source>Opening · {0} / {1}</source>
        <translation>Première pose · {0} / {1}</translation>
    </message>
    <message>
        <source>It fits in several places: click the one you want.</source>
        <translation>Il y a plusieurs places possibles&#xa0;: cliquez sur celle que vous voulez.</translation>
    </message>
    <message>
        <source>Rummikub</source>
        <translation>Rummikub</translation>
    </message>
    <message>
        <source>Make runs and groups, and be first to empty your rack.</source>
        <translation>Formez des séries et des rangées, et videz votre support le premier.</translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation>Livret</translation>
    </message>
    <message>
        <source>International</source>
        <translation>International</translation>
    </message>
    <message>
        <source>Strict jokers</source>
        <translation>Jokers stricts</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Première partie</translation>
    </message>
    <message>
        <source>A run is 3 or more numbers in a row, all of one colour. A group is 3 or 4 of one number, all of different colours. A joker stands for any tile.</source>
        <translation>Une série, c’est au moins 3 nombres qui se suivent, de la même couleur. Une rangée, c’est 3 ou 4 fois le même nombre, de couleurs toutes différentes. Un joker remplace n’importe quelle pièce.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>Be the first to empty your rack. The others then lose the numbers left on theirs, a joker counting 25, and you win those points.</source>
        <translation>Videz votre support le premier. Les autres perdent alors la valeur de leurs pièces, un joker comptant 25, et vous gagnez ces points.</translation>
    </message>
    <message>
        <source>Runs and groups</source>
        <translation>Séries et rangées</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>La première pose</translation>
    </message>
    <message>
        <source>Your first play comes from your rack alone, and must be worth 30 points, unless your table has set another number. Until you can make it, draw a tile each turn.</source>
        <translation>Elle se fait avec vos seules pièces, et doit valoir 30 points, sauf si votre table a choisi un autre nombre. En attendant, piochez une pièce à chaque tour.</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un tour</translation>
    </message>
    <message>
        <source>Play at least one tile, or draw one. Once you have opened, you may rearrange the whole table, as long as every set is right in the end.</source>
        <translation>Posez au moins une pièce, ou piochez. Après votre première pose, vous pouvez remanier toute la table, pourvu que chaque combinaison soit juste à la fin.</translation>
    </message>
    <message>
        <source>Freeing a joker</source>
        <translation>Libérer un joker</translation>
    </message>
    <message>
        <source>Put the tile that it stands for in its place. You must play the joker again in the same turn. Some tables lock a set that has a joker: it shows a padlock, and can only be added to until a tile from your rack frees the joker.</source>
        <translation>Mettez à sa place la pièce qu’il remplace. Il faut rejouer le joker pendant le même tour. Certaines tables verrouillent une combinaison qui a un joker&#xa0;: elle porte un cadenas, et on ne peut que la compléter tant qu’une pièce de votre support n’a pas libéré le joker.</translation>
    </message>
    <message>
        <source>With a time limit, running out of time puts the table back and costs 3 tiles. When the pool is empty and everyone passes, the lowest rack wins. If your table has changed any of these rules, its menu says which.</source>
        <translation>Avec un temps limité, le dépasser remet la table en place et coûte 3 pièces. Quand la réserve est vide et que tout le monde passe, le support le plus faible gagne. Si votre table a changé une de ces règles, son menu dit laquelle.</translation>
    </message>
    <message>
        <source>Time, and an empty pool</source>
        <translation>Le temps, et la réserve vide</translation>
    </message>
    <message>
        <source>Moving tiles</source>
        <translation>Déplacer les pièces</translation>
    </message>
    <message>
        <source>Drag a tile, or click it and then click where it goes, or double-click it. To move several, drag the little bar under a set, draw a box around them, or hold the first one down for a moment. The wheel zooms the table.</source>
        <translation>Faites glisser une pièce, ou cliquez sur elle puis sur sa destination, ou double-cliquez dessus. Pour en déplacer plusieurs, tirez la petite barre sous une combinaison, encadrez-les à la souris, ou appuyez un instant sur la première. La molette agrandit la table.</translation>
    </message>
    <message>
        <source>The rings</source>
        <translation>Les cadres</translation>
    </message>
    <message>
        <source>An orange ring marks your tiles of this turn. A blue ring marks what is new: the tile that you drew, and those that others played.</source>
        <translation>Un cadre orange marque les pièces que vous venez de poser. Un cadre bleu marque ce qui est nouveau&#xa0;: la pièce piochée, et celles que les autres ont posées.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>106 tiles: the classic</source>
        <translation>106 pièces&#xa0;: classique</translation>
    </message>
    <message>
        <source>108 tiles: 4 jokers</source>
        <translation>108 pièces&#xa0;: 4 jokers</translation>
    </message>
    <message>
        <source>160 tiles: up to 6 players</source>
        <translation>160 pièces&#xa0;: 2 à 6 joueurs</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Temps limité</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Points to open</source>
        <translation>Points de la première pose</translation>
    </message>
    <message>
        <source>Open with</source>
        <translation>Première pose</translation>
    </message>
    <message>
        <source>One or more sets</source>
        <translation>Une combinaison ou plus</translation>
    </message>
    <message>
        <source>A single set</source>
        <translation>Une seule combinaison</translation>
    </message>
    <message>
        <source>Use the table on the opening turn</source>
        <translation>Utiliser la table dès la première pose</translation>
    </message>
    <message>
        <source>Penalty for a joker</source>
        <translation>Pénalité d’un joker</translation>
    </message>
    <message>
        <source>Lays sets from its rack, and adds a tile where it plainly fits.</source>
        <translation>Pose les combinaisons de son support, et ajoute une pièce quand c’est évident.</translation>
    </message>
    <message>
        <source>Adds to every set that it can, and uses jokers.</source>
        <translation>Complète toutes les combinaisons qu’il peut, et se sert des jokers.</translation>
    </message>
    <message>
        <source>Rearranges a few sets at a time.</source>
        <translation>Réorganise quelques combinaisons à la fois.</translation>
    </message>
    <message>
        <source>yet to open</source>
        <translation>pas encore posé</translation>
    </message>
    <message numerus="yes">
        <source>played %n tile(s)</source>
        <translation>
            <numerusform>a posé %n pièce</numerusform>
            <numerusform>a posé %n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Finds every play, and keeps its jokers until they pay.</source>
        <translation>Voit tous les coups, et garde ses jokers pour le bon moment.</translation>
    </message>
    <message>
        <source>{names} each drew a tile.</source>
        <translation>{names} ont pioché une pièce.</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>temps écoulé</translation>
    </message>
    <message>
        <source>drew</source>
        <translation>a pioché</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>a passé</translation>
    </message>
    <message numerus="yes">
        <source>Largest play: {name}, with %n tile(s).</source>
        <translation>
            <numerusform>Plus gros coup&#xa0;: {name}, avec %n pièce.</numerusform>
            <numerusform>Plus gros coup&#xa0;: {name}, avec %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s rack</source>
        <translation>Support&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Rummikub!</source>
        <translation>Rummikub&#xa0;!</translation>
    </message>
    <message>
        <source>The pool is empty and everyone passed: the lowest rack wins.</source>
        <translation>La réserve est vide et tout le monde a passé&#xa0;: le support le plus faible gagne.</translation>
    </message>
    <message>
        <source>black {number}</source>
        <translation>{number} noir</translation>
    </message>
    <message>
        <source>red {number}</source>
        <translation>{number} rouge</translation>
    </message>
    <message>
        <source>blue {number}</source>
        <translation>{number} bleu</translation>
    </message>
    <message>
        <source>yellow {number}</source>
        <translation>{number} jaune</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>joker</translation>
    </message>
    <message numerus="yes">
        <source>a row of %n tile(s)</source>
        <translation>
            <numerusform>une ligne de %n pièce</numerusform>
            <numerusform>une ligne de %n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>the group of {number}s</source>
        <translation>la rangée de {number}</translation>
    </message>
    <message>
        <source>the run {first} to {last}</source>
        <translation>la série du {first} au {last}</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more tile(s)</source>
        <translation>
            <numerusform>Il manque une pièce</numerusform>
            <numerusform>Il manque %n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many tiles</source>
        <translation>Trop de pièces</translation>
    </message>
    <message>
        <source>The same colour twice</source>
        <translation>Deux fois la même couleur</translation>
    </message>
    <message>
        <source>The same number twice</source>
        <translation>Deux fois le même nombre</translation>
    </message>
    <message>
        <source>Neither a run nor a group</source>
        <translation>Ni une série, ni une rangée</translation>
    </message>
    <message>
        <source>Take {moved} back to your rack.</source>
        <translation>Reprenez {moved} sur votre support.</translation>
    </message>
    <message>
        <source>Lay {moved} from your rack, to begin a set.</source>
        <translation>Posez {moved} de votre support, pour commencer une combinaison.</translation>
    </message>
    <message>
        <source>Put {moved} from your rack with {base}.</source>
        <translation>Mettez {moved} de votre support avec {base}.</translation>
    </message>
    <message>
        <source>Put {moved} with {base}.</source>
        <translation>Mettez {moved} avec {base}.</translation>
    </message>
    <message>
        <source>Take {moved} out of {source}.</source>
        <translation>Prenez {moved} dans {source}.</translation>
    </message>
    <message>
        <source>Take {moved} out of {source}, to go with {base}.</source>
        <translation>Prenez {moved} dans {source}, pour aller avec {base}.</translation>
    </message>
    <message numerus="yes">
        <source>That set still has %n tile(s).</source>
        <translation>
            <numerusform>Il y reste %n pièce.</numerusform>
            <numerusform>Il y reste %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sets with a joker</source>
        <translation>Combinaisons avec joker</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libres</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillées</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) not finished yet.</source>
        <translation>
            <numerusform>Une combinaison n’est pas terminée.</numerusform>
            <numerusform>%n combinaisons ne sont pas terminées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn: to open, lay sets worth at least {needed} points.</source>
        <translation>À vous&#xa0;: première pose, au moins {needed} points en tout.</translation>
    </message>
    <message>
        <source>Your turn: to open, lay one set worth at least {needed} points.</source>
        <translation>À vous&#xa0;: première pose, une combinaison d’au moins {needed} points.</translation>
    </message>
    <message>
        <source>You drew a tile: {tile}.</source>
        <translation>Vous avez pioché&#xa0;: {tile}.</translation>
    </message>
    <message>
        <source>Your play is ready: you can end your turn. To give it up, press again.</source>
        <translation>Votre coup est prêt&#xa0;: vous pouvez finir le tour. Pour y renoncer, appuyez de nouveau.</translation>
    </message>
    <message>
        <source>Take back what has a green ring: {tiles}.</source>
        <translation>Reprenez ce qui est entouré de vert&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>Only the tiles that you played this turn can go back to your rack.</source>
        <translation>Seules les pièces posées pendant ce tour peuvent revenir sur votre support.</translation>
    </message>
    <message>
        <source>Play at least one tile from your rack.</source>
        <translation>Posez au moins une pièce de votre support.</translation>
    </message>
    <message>
        <source>Your opening needs {needed} points, and has {points}.</source>
        <translation>Il faut {needed} points pour la première pose, et vous en avez {points}.</translation>
    </message>
    <message>
        <source>You can use the sets on the table from the turn after your opening.</source>
        <translation>Vous pourrez toucher aux combinaisons de la table au tour qui suit votre première pose.</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) not right.</source>
        <translation>
            <numerusform>Une combinaison n’est pas juste.</numerusform>
            <numerusform>%n combinaisons ne sont pas justes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The joker is free: play it again before you end your turn.</source>
        <translation>Le joker est libre&#xa0;: rejouez-le avant de finir votre tour.</translation>
    </message>
    <message>
        <source>All is in order: you can end your turn.</source>
        <translation>Tout est en ordre&#xa0;: vous pouvez finir votre tour.</translation>
    </message>
    <message>
        <source>To open, lay one set worth at least {needed} points.</source>
        <translation>Première pose&#xa0;: une combinaison d’au moins {needed} points.</translation>
    </message>
    <message>
        <source>Lays its own sets, and keeps what fits the table for going out.</source>
        <translation>Pose ses propres combinaisons, et garde pour finir ce qui va sur la table.</translation>
    </message>
    <message>
        <source>Overlooks a lot, and cannot keep a joker for a minute.</source>
        <translation>Rate bien des coups, et ne sait pas garder un joker.</translation>
    </message>
    <message>
        <source>I love jokers! I play them straight away!</source>
        <translation>J’adore les jokers&#xa0;! Je les joue tout de suite&#xa0;!</translation>
    </message>
    <message>
        <source>Pip leaves his jokers on the table. Put the right tile in a joker’s place, and it is yours.</source>
        <translation>Piou laisse ses jokers sur la table. Mettez la bonne pièce à la place d’un joker, et il est à vous.</translation>
    </message>
    <message>
        <source>Lays one set or one tile at a time.</source>
        <translation>Pose une seule combinaison ou une seule pièce à la fois.</translation>
    </message>
    <message>
        <source>One thing at a time, that is my rule.</source>
        <translation>Une chose à la fois, c’est ma règle.</translation>
    </message>
    <message>
        <source>Shelly is slow. Lay all that you can on each turn, and you will finish first.</source>
        <translation>Tartine est lente. Posez tout ce que vous pouvez à chaque tour, et vous finirez avant elle.</translation>
    </message>
    <message>
        <source>Sits tight until it can open with a leap.</source>
        <translation>Attend de pouvoir faire une grosse première pose.</translation>
    </message>
    <message>
        <source>I wait, and wait, and then I leap!</source>
        <translation>J’attends, j’attends, et je bondis&#xa0;!</translation>
    </message>
    <message>
        <source>Lily opens late. Open as soon as you can, and use the table while she waits.</source>
        <translation>Rainette ouvre tard. Ouvrez dès que possible, et profitez de la table pendant qu’elle attend.</translation>
    </message>
    <message>
        <source>Gets rid of its big numbers first.</source>
        <translation>Se débarrasse d’abord de ses grands nombres.</translation>
    </message>
    <message>
        <source>Big numbers first. They are heavy to carry.</source>
        <translation>Les grands nombres d’abord. Ils sont lourds à porter.</translation>
    </message>
    <message>
        <source>Bruno fills the table with big numbers. Look there for a place for your 10s to 13s.</source>
        <translation>Martin remplit la table de grands nombres. Cherchez-y une place pour vos pièces de 10 à 13.</translation>
    </message>
    <message>
        <source>Loves blue, and plays its blue tiles first.</source>
        <translation>Adore le bleu, et joue d’abord ses pièces bleues.</translation>
    </message>
    <message>
        <source>Blue first, always. It matches my feathers.</source>
        <translation>Le bleu d’abord, toujours. Il va avec mes plumes.</translation>
    </message>
    <message>
        <source>Azure’s blue runs grow long. Split one in two, or borrow a tile from its end.</source>
        <translation>Les suites bleues d’Azur s’allongent. Coupez-en une en deux, ou prenez une pièce à son bout.</translation>
    </message>
    <message>
        <source>Saves up until it can lay four tiles or more.</source>
        <translation>Fait des réserves, jusqu’à pouvoir poser quatre pièces ou plus.</translation>
    </message>
    <message>
        <source>I save up, and then lay a whole armful.</source>
        <translation>Je fais des réserves, puis je pose toute une brassée.</translation>
    </message>
    <message>
        <source>Hazel holds more plays than she shows. Do not wait for her rack to shrink: race her.</source>
        <translation>Noisette a plus de coups qu’elle n’en montre. N’attendez pas que son support se vide&#xa0;: prenez-la de vitesse.</translation>
    </message>
    <message>
        <source>Finds every play, and keeps its jokers for the end.</source>
        <translation>Trouve tous les coups, et garde ses jokers pour la fin.</translation>
    </message>
    <message>
        <source>I see every play. And I keep my jokers.</source>
        <translation>Je vois tous les coups. Et je garde mes jokers.</translation>
    </message>
    <message>
        <source>Rusty uses whatever you lay. Keep a tile that fits the table for your last turn.</source>
        <translation>Goupil se sert de tout ce que vous posez. Gardez pour votre dernier tour une pièce qui va sur la table.</translation>
    </message>
    <message>
        <source>What fits the table can wait until the end.</source>
        <translation>Ce qui va sur la table peut attendre la fin.</translation>
    </message>
    <message>
        <source>Minerva goes out from a large rack. Lay little, and she has little to build on.</source>
        <translation>Hulotte finit avec un support bien garni. Posez peu, et elle aura peu sur quoi bâtir.</translation>
    </message>
    <message>
        <source>Opens with little, then draws until it can go out all at once.</source>
        <translation>Ouvre avec peu, puis pioche jusqu’à pouvoir tout poser d’un coup.</translation>
    </message>
    <message>
        <source>I give nothing away, until I lay it all.</source>
        <translation>Je ne donne rien, jusqu’à ce que je pose tout.</translation>
    </message>
    <message>
        <source>Every set that you lay helps Goldie. Hold back too, and look for a way out on every turn.</source>
        <translation>Chaque combinaison posée aide Crésus. Retenez-vous aussi, et cherchez à chaque tour comment tout poser.</translation>
    </message>
    <message>
        <source>Tiles drawn when time runs out</source>
        <translation>Pièces piochées si le temps est écoulé</translation>
    </message>
    <message>
        <source>End the match at</source>
        <translation>Finir la partie à</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>My sets</source>
        <translation>Regrouper</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Your turn: play tiles, or draw.</source>
        <translation>À vous&#xa0;: posez des pièces, ou piochez.</translation>
    </message>
    <message>
        <source>The pool is empty: play tiles, or pass.</source>
        <translation>La réserve est vide&#xa0;: posez des pièces, ou passez.</translation>
    </message>
    <message>
        <source>You have laid a set. To take all your tiles back, press again.</source>
        <translation>Vous avez posé une combinaison. Pour reprendre toutes vos pièces, appuyez encore.</translation>
    </message>
    <message>
        <source>You can play all your tiles, and win!</source>
        <translation>Vous pouvez poser toutes vos pièces, et gagner&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You can play %n tile(s).</source>
        <translation>
            <numerusform>Vous pouvez poser %n pièce.</numerusform>
            <numerusform>Vous pouvez poser %n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can play %n more tile(s).</source>
        <translation>
            <numerusform>Vous pouvez encore poser %n pièce.</numerusform>
            <numerusform>Vous pouvez encore poser %n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can finish this by moving %n tile(s).</source>
        <translation>
            <numerusform>Vous pouvez terminer en déplaçant %n pièce.</numerusform>
            <numerusform>Vous pouvez terminer en déplaçant %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>No more of your tiles can go: you can end your turn.</source>
        <translation>Aucune autre pièce ne peut être posée&#xa0;: vous pouvez finir votre tour.</translation>
    </message>
    <message numerus="yes">
        <source>Time ran out: the table is as it was, and you drew %n tile(s).</source>
        <translation>
            <numerusform>Temps écoulé&#xa0;: la table est remise comme avant, et vous piochez %n pièce.</numerusform>
            <numerusform>Temps écoulé&#xa0;: la table est remise comme avant, et vous piochez %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out: the table is as it was.</source>
        <translation>Temps écoulé&#xa0;: la table est remise comme avant.</translation>
    </message>
    <message>
        <source>None of your tiles can be played this turn.</source>
        <translation>Aucune de vos pièces ne peut être posée à ce tour.</translation>
    </message>
    <message>
        <source>Your tiles make no opening yet.</source>
        <translation>Vos pièces ne permettent pas encore la première pose.</translation>
    </message>
    <message>
        <source>A set with a joker is locked: add to it, or free the joker with a tile from your rack.</source>
        <translation>Une combinaison avec un joker est verrouillée&#xa0;: complétez-la, ou libérez le joker avec une pièce de votre support.</translation>
    </message>
    <message>
        <source>the {tile}</source>
        <translation>le {tile}</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} ou {other}</translation>
    </message>
    <message>
        <source>joker as {tile}</source>
        <translation>joker pour {tile}</translation>
    </message>
    <message>
        <source>You drew the highest tile, and start.</source>
        <translation>Vous avez tiré la plus forte pièce&#xa0;: vous commencez.</translation>
    </message>
    <message>
        <source>{name} drew the highest tile, and starts.</source>
        <translation>{name} a tiré la plus forte pièce, et commence.</translation>
    </message>
    <message numerus="yes">
        <source>You opened with %n tile(s).</source>
        <translation>
            <numerusform>Vous avez ouvert avec %n pièce.</numerusform>
            <numerusform>Vous avez ouvert avec %n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} opened with %n tile(s).</source>
        <translation>
            <numerusform>{name} a ouvert avec %n pièce.</numerusform>
            <numerusform>{name} a ouvert avec %n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You played %n tile(s).</source>
        <translation>
            <numerusform>Vous avez posé %n pièce.</numerusform>
            <numerusform>Vous avez posé %n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} played %n tile(s).</source>
        <translation>
            <numerusform>{name} a posé %n pièce.</numerusform>
            <numerusform>{name} a posé %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Votre temps est écoulé.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} a dépassé le temps.</translation>
    </message>
    <message numerus="yes">
        <source>You ran out of time and drew %n tile(s).</source>
        <translation>
            <numerusform>Temps écoulé&#xa0;: vous avez pioché %n pièce.</numerusform>
            <numerusform>Temps écoulé&#xa0;: vous avez pioché %n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} ran out of time and drew %n tile(s).</source>
        <translation>
            <numerusform>Temps écoulé&#xa0;: {name} a pioché %n pièce.</numerusform>
            <numerusform>Temps écoulé&#xa0;: {name} a pioché %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Vous avez passé votre tour.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} a passé son tour.</translation>
    </message>
    <message>
        <source>You drew a tile.</source>
        <translation>Vous avez pioché.</translation>
    </message>
    <message>
        <source>{name} drew a tile.</source>
        <translation>{name} a pioché.</translation>
    </message>
    <message>
        <source>red 4-6; black 9 blue 9 joker</source>
        <translation>4-6 rouge&#xa0;; 9 noir 9 bleu joker</translation>
    </message>
    <message>
        <source>red 7 blue 12</source>
        <translation>7 rouge 12 bleu</translation>
    </message>
    <message>
        <source>Choose an area, then click its tiles; click one there to take it out. Or type their colours and numbers.</source>
        <translation>Choisissez une zone, puis cliquez sur ses pièces&#xa0;; un clic dans la zone en retire une. Ou tapez leurs nombres et leurs couleurs.</translation>
    </message>
    <message>
        <source>I have already opened</source>
        <translation>Ma première pose est faite</translation>
    </message>
    <message>
        <source>Put the table back into sets</source>
        <translation>Remettre la table en ordre</translation>
    </message>
    <message>
        <source>This is no set: {tiles}.</source>
        <translation>Ce n’est pas une combinaison&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>“{word}” is no tile. Type black, red, blue or yellow with 1 to 13, or joker.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas une pièce. Tapez 1 à 13 avec noir, rouge, bleu ou jaune, ou joker.</translation>
    </message>
    <message>
        <source>“{word}” is no tile. Type each tile by itself: 7 12 joker.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas une pièce. Tapez chaque pièce à part&#xa0;: 7 12 joker.</translation>
    </message>
    <message>
        <source>J may mean two things here: type joker or yellow.</source>
        <translation>Ici, J peut avoir deux sens&#xa0;: tapez joker ou jaune.</translation>
    </message>
    <message>
        <source>Only the winner’s rack is empty. Enter each of the others.</source>
        <translation>Seul le support du gagnant est vide. Saisissez tous les autres.</translation>
    </message>
    <message>
        <source>Perhaps {missing} is missing, or {extra} is extra.</source>
        <translation>Il manque peut-être un {missing}, ou il y a un {extra} en trop.</translation>
    </message>
    <message>
        <source>Perhaps {missing} is missing.</source>
        <translation>Il manque peut-être un {missing}.</translation>
    </message>
    <message>
        <source>Perhaps {extra} is extra.</source>
        <translation>Il y a peut-être un {extra} en trop.</translation>
    </message>
    <message>
        <source>More than one tile is wrong.</source>
        <translation>L’erreur porte sur plusieurs pièces.</translation>
    </message>
    <message>
        <source>These tiles make no table.</source>
        <translation>Ces pièces ne forment pas une table.</translation>
    </message>
    <message>
        <source>{tiles}: you have entered {count}, and this box has only {most}.</source>
        <translation>{tiles}&#xa0;: vous en avez mis {count}, et cette boîte n’en a que {most}.</translation>
    </message>
    <message>
        <source>“{word}” has no colour. For a run, type red 4-6.</source>
        <translation>«&#xa0;{word}&#xa0;» n’a pas de couleur. Pour une série, tapez 4-6 rouge.</translation>
    </message>
    <message>
        <source>Enter the tiles of your rack.</source>
        <translation>Indiquez les pièces de votre support.</translation>
    </message>
    <message>
        <source>One or two sets to rearrange</source>
        <translation>Une ou deux combinaisons à remanier</translation>
    </message>
    <message>
        <source>Three sets to rearrange</source>
        <translation>Trois combinaisons à remanier</translation>
    </message>
    <message>
        <source>Five sets or more to rearrange</source>
        <translation>Au moins cinq combinaisons à remanier</translation>
    </message>
    <message>
        <source>Play every tile of this rack.</source>
        <translation>Posez toutes les pièces de ce support.</translation>
    </message>
    <message numerus="yes">
        <source>Find a way to play %n tile(s).</source>
        <translation>
            <numerusform>Trouvez comment poser %n pièce.</numerusform>
            <numerusform>Trouvez comment poser %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>That plays {size} of the {goal} tiles that can go. Keep looking!</source>
        <translation>Vous posez {size} des {goal} pièces possibles. Cherchez encore&#xa0;!</translation>
    </message>
    <message>
        <source>A missed win: every tile could have gone out!</source>
        <translation>Victoire manquée&#xa0;: toutes les pièces pouvaient être posées&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) could have been played.</source>
        <translation>
            <numerusform>On pouvait poser %n pièce.</numerusform>
            <numerusform>On pouvait poser %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles per play</source>
        <translation>Pièces par pose</translation>
    </message>
    <message>
        <source>Tiles played</source>
        <translation>Pièces posées</translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>network</source>
        <translation>en réseau</translation>
    </message>
    <message>
        <source>given up</source>
        <translation>abandonnée</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>Your seat at a table on the network</source>
        <translation>Votre place à une table en réseau</translation>
    </message>
    <message>
        <source>From a newer Tablée</source>
        <translation>Vient d’une version plus récente</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Supprimer cette partie</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>Supprimer cette partie pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>Its folder may be read-only.</source>
        <translation>Son dossier est peut-être protégé.</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>La partie n’a pas été supprimée</translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s) could not be read</source>
        <translation>
            <numerusform>Une partie enregistrée est illisible</numerusform>
            <numerusform>%n parties enregistrées sont illisibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was deleted. Opening the file may rescue its first moves.</source>
        <translation>Rien n’a été supprimé. Ouvrir le fichier permettra peut-être de sauver les premiers coups.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Aucune pour l’instant.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Round {round}</source>
        <translation>Manche {round}</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>A tie: {names}</source>
        <translation>Égalité&#xa0;: {names}</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>C’est gagné&#xa0;!</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} a gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You win the round!</source>
        <translation>Manche gagnée&#xa0;!</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} gagne la manche&#xa0;!</translation>
    </message>
    <message>
        <source>the others</source>
        <translation>les autres</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n game(s) together: {wins}.</source>
        <translation>
            <numerusform>Victoires en %n partie ensemble&#xa0;: {wins}.</numerusform>
            <numerusform>Victoires en %n parties ensemble&#xa0;: {wins}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>You beat {name}!</source>
        <translation>Victoire contre {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Your first win against {names}!</source>
        <translation>Première victoire contre {names}&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoire de suite</numerusform>
            <numerusform>%n victoires de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>A tip: {tip}</source>
        <translation>Un conseil. {tip}</translation>
    </message>
    <message>
        <source>For a character to count as beaten, win with no help and no head start.</source>
        <translation>Pour qu’un personnage compte comme battu, gagnez sans aide et sans avance.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>See my missed win</source>
        <translation>Voir la victoire manquée</translation>
    </message>
    <message>
        <source>One turn to see again</source>
        <translation>Un tour à revoir</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>Ensuite&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>{name} · at your strength</source>
        <translation>{name} · à votre force</translation>
    </message>
    <message>
        <source>Robot · from {low} to {high}</source>
        <translation>Robot · de {low} à {high}</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Choisir un portrait</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Person or computer</source>
        <translation>Joueur ou ordinateur</translation>
    </message>
    <message>
        <source>In my head</source>
        <translation>De tête</translation>
    </message>
    <message>
        <source>This player gives the result of each step.</source>
        <translation>Ce joueur donne le résultat de chaque étape.</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Retirer ce joueur</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Computer · {level}</source>
        <translation>Ordinateur · {level}</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Votre prénom</translation>
    </message>
    <message>
        <source>{name} — Somebody new, with a record of their own.</source>
        <translation>{name} — Une nouvelle personne, avec ses propres résultats.</translation>
    </message>
    <message>
        <source>In my head — The player gives the result of each step.</source>
        <translation>De tête — Le joueur donne lui-même le résultat de chaque étape.</translation>
    </message>
    <message>
        <source>Plays about as well as you do.</source>
        <translation>Joue à peu près à votre niveau.</translation>
    </message>
    <message>
        <source>Plays at exactly that strength. The nearest level is {level}.</source>
        <translation>Joue exactement à cette force. Niveau le plus proche&#xa0;: {level}.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>This server’s certificate is not trusted.</source>
        <translation>Le certificat de ce serveur n’est pas reconnu.</translation>
    </message>
    <message>
        <source>The server does not answer.</source>
        <translation>Le serveur ne répond pas.</translation>
    </message>
    <message>
        <source>{name}, it is your turn at {game}!</source>
        <translation>{name}, c’est ton tour&#xa0;! ({game})</translation>
    </message>
    <message>
        <source>Somebody has this name already. Add a letter or a nickname.</source>
        <translation>Quelqu’un porte déjà ce nom. Ajoutez une lettre ou un surnom.</translation>
    </message>
    <message>
        <source>A household has {most} people at most.</source>
        <translation>Un foyer compte au plus {most} personnes.</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>L’ordinateur joue</translation>
    </message>
    <message>
        <source>{name} has resigned</source>
        <translation>{name} a abandonné</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Gagnée par {names}</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>Rating at {game}: {rating}.</source>
        <translation>Cote à {game}&#xa0;: {rating}.</translation>
    </message>
    <message>
        <source>This link does not work any more. Ask for a new one.</source>
        <translation>Ce lien ne marche plus. Demandez-en un nouveau.</translation>
    </message>
    <message>
        <source>Open the link that you were sent.</source>
        <translation>Ouvrez le lien qu’on vous a envoyé.</translation>
    </message>
    <message>
        <source>The server does not answer. Trying again…</source>
        <translation>Le serveur ne répond pas. Nouvel essai…</translation>
    </message>
    <message>
        <source>The server cannot save, so the game waits.</source>
        <translation>Le serveur ne peut pas enregistrer&#xa0;: la partie attend.</translation>
    </message>
    <message>
        <source>The computer plays for you until you come back.</source>
        <translation>L’ordinateur joue pour vous jusqu’à votre retour.</translation>
    </message>
    <message>
        <source>This game has ended, as a player has resigned.</source>
        <translation>Cette partie est finie&#xa0;: quelqu’un a abandonné.</translation>
    </message>
    <message>
        <source>You have resigned. The computer plays your seat.</source>
        <translation>Vous avez abandonné. L’ordinateur joue à votre place.</translation>
    </message>
    <message>
        <source>This link only watches. Open it in a web browser.</source>
        <translation>Ce lien sert seulement à regarder. Ouvrez-le dans un navigateur.</translation>
    </message>
    <message>
        <source>This device has not had that seat. Open the seat’s own link once, first.</source>
        <translation>Cet appareil ne connaît pas cette place. Ouvrez d’abord une fois le lien de la place.</translation>
    </message>
    <message>
        <source>This game cannot be read.</source>
        <translation>Cette partie est illisible.</translation>
    </message>
    <message>
        <source>This game has been deleted.</source>
        <translation>Cette partie a été supprimée.</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Changer de nom</translation>
    </message>
    <message>
        <source>Erase this person</source>
        <translation>Effacer cette personne</translation>
    </message>
    <message>
        <source>Erase {name} for good? Their results go. Games stay, without the name.</source>
        <translation>Effacer {name} pour de bon&#xa0;? Ses résultats disparaissent. Ses parties restent, sans son nom.</translation>
    </message>
    <message>
        <source>Age, for a child</source>
        <translation>Âge, pour un enfant</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>A sprint of sums</source>
        <translation>Un sprint de calcul</translation>
    </message>
    <message>
        <source>You have no game yet.</source>
        <translation>Aucune partie pour l’instant.</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Reprendre ma place</translation>
    </message>
    <message>
        <source>Nobody else</source>
        <translation>Personne d’autre</translation>
    </message>
    <message>
        <source>Go to my seat</source>
        <translation>Aller à ma place</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Each link opens one seat. Send each player their own.</source>
        <translation>Chaque lien ouvre une place. Envoyez à chacun le sien.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>It is copied. Paste it into a message.</source>
        <translation>C’est copié. Collez-le dans un message.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace this link? The old one will stop working.</source>
        <translation>Remplacer ce lien&#xa0;? L’ancien ne marchera plus.</translation>
    </message>
    <message>
        <source>Delete the game</source>
        <translation>Supprimer la partie</translation>
    </message>
    <message>
        <source>Delete this game, for all its players?</source>
        <translation>Supprimer cette partie, pour tous ses joueurs&#xa0;?</translation>
    </message>
    <message>
        <source>Send a nudge</source>
        <translation>Faire signe</translation>
    </message>
    <message>
        <source>Let the computer play for me</source>
        <translation>Laisser l’ordinateur jouer</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Resign? You cannot come back. The game ends if too few players are left.</source>
        <translation>Abandonner&#xa0;? Vous ne pourrez pas revenir. La partie s’arrête s’il reste trop peu de joueurs.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>À distance</translation>
    </message>
    <message>
        <source>To play between houses, one relative sets up Tablée’s server once, on a small computer that stays on. They then send you a link, and nobody else installs anything.</source>
        <translation>Pour jouer d’une maison à l’autre, un proche installe une fois le serveur de Tablée, sur un petit ordinateur qui reste allumé. Il vous envoie ensuite un lien, et personne d’autre n’installe rien.</translation>
    </message>
    <message>
        <source>Paste the link that you were sent</source>
        <translation>Collez le lien qu’on vous a envoyé</translation>
    </message>
    <message>
        <source>That is not a whole link. It has a # in it.</source>
        <translation>Ce lien n’est pas entier. Il doit contenir un #.</translation>
    </message>
    <message>
        <source>Another link…</source>
        <translation>Un autre lien…</translation>
    </message>
    <message>
        <source>Choose who you are, above.</source>
        <translation>Choisissez qui vous êtes, en haut.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>The next round is dealt once everybody has asked for it.</source>
        <translation>La manche suivante commence quand tout le monde l’a demandée.</translation>
    </message>
    <message>
        <source>With somebody in another house, tonight or over a week.</source>
        <translation>Avec quelqu’un d’une autre maison, ce soir ou sur une semaine.</translation>
    </message>
    <message>
        <source>The game is not waiting for anybody who is away.</source>
        <translation>La partie n’attend aucun absent.</translation>
    </message>
    <message>
        <source>One of these people is no longer in the household.</source>
        <translation>Une de ces personnes ne fait plus partie du foyer.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <translation>Gris ardoise</translation>
    </message>
    <message>
        <source>Ivory</source>
        <translation>Ivoire</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Givre</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Large pieces</source>
        <translation>Grandes pièces</translation>
    </message>
    <message>
        <source>Language, play and sound</source>
        <translation>Langue, jeu et son</translation>
    </message>
    <message>
        <source>Keep the table tidy</source>
        <translation>Garder la table rangée</translation>
    </message>
    <message>
        <source>The characters react</source>
        <translation>Les personnages réagissent</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Computer’s pace</source>
        <translation>Vitesse de l’ordinateur</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Solve</name>
    <message>
        <source>New set</source>
        <translation>Nouvelle combinaison</translation>
    </message>
    <message>
        <source>Find the best play</source>
        <translation>Trouver le meilleur coup</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Tout effacer</translation>
    </message>
    <message>
        <source>Every piece has its place again, as shown above.</source>
        <translation>Chaque pièce a retrouvé une place, comme ci-dessus.</translation>
    </message>
    <message>
        <source>The best play</source>
        <translation>Le meilleur coup</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>This table takes too long to solve.</source>
        <translation>Cette table est trop longue à résoudre.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}.</source>
        <translation>Étape {step} sur {steps}.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>moins</translation>
    </message>
    <message>
        <source>times</source>
        <translation>fois</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>divisé par</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>égale</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
</context>
<context>
    <name>Sprints</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Soustraire</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplier</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Diviser</translation>
    </message>
    <message>
        <source>Add and subtract</source>
        <translation>Plus et moins</translation>
    </message>
    <message>
        <source>Three operations</source>
        <translation>Trois opérations</translation>
    </message>
    <message>
        <source>Four operations</source>
        <translation>Quatre opérations</translation>
    </message>
    <message numerus="yes">
        <source>Table(s) of {numbers}</source>
        <translation>
            <numerusform>Table de {numbers}</numerusform>
            <numerusform>Tables de {numbers}</numerusform>
        </translation>
    </message>
    <message>
        <source>{tables}, numbers up to {largest}</source>
        <translation>{tables}, nombres jusqu’à {largest}</translation>
    </message>
    <message>
        <source>Tables up to {up_to}, numbers up to {largest}</source>
        <translation>Tables jusqu’à {up_to}, nombres jusqu’à {largest}</translation>
    </message>
    <message>
        <source>Steps up to {up_to}, numbers up to {largest}</source>
        <translation>Sauts jusqu’à {up_to}, nombres jusqu’à {largest}</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>Code&#xa0;: {code}</translation>
    </message>
    <message>
        <source>To earn its point, find each result within two tries.</source>
        <translation>Pour gagner le point d’un calcul, trouve-le en deux essais.</translation>
    </message>
    <message>
        <source>{operations}, up to {largest}</source>
        <translation>{operations}, jusqu’à {largest}</translation>
    </message>
    <message numerus="yes">
        <source>These settings give only %n problem(s). Allow larger numbers.</source>
        <translation>
            <numerusform>Ces réglages ne donnent que %n problème. Il faut de plus grands nombres.</numerusform>
            <numerusform>Ces réglages ne donnent que %n problèmes. Il faut de plus grands nombres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose at least one operation.</source>
        <translation>Choisis au moins une opération.</translation>
    </message>
    <message>
        <source>These settings give no problem. Allow larger numbers.</source>
        <translation>Ces réglages ne donnent aucun problème. Il faut de plus grands nombres.</translation>
    </message>
    <message>
        <source>These cards only undo each other. Add a table, or take an operation off.</source>
        <translation>Ces cartes s’annulent. Il faut une table de plus, ou une opération de moins.</translation>
    </message>
    <message>
        <source>That is not a sprint’s code. Check each character.</source>
        <translation>Ce n’est pas le code d’un sprint. Un caractère est sans doute faux.</translation>
    </message>
    <message>
        <source>You made it to the end!</source>
        <translation>Tu es au bout du sprint&#xa0;!</translation>
    </message>
    <message>
        <source>Good work!</source>
        <translation>Bon travail&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Génial&#xa0;!</translation>
    </message>
    <message>
        <source>Problem {number} of {count}</source>
        <translation>Problème {number} sur {count}</translation>
    </message>
    <message numerus="yes">
        <source>Reach {target}. Use every operation for %n point(s).</source>
        <translation>
            <numerusform>Trouve {target}. Avec toutes les opérations, tu gagnes %n point.</numerusform>
            <numerusform>Trouve {target}. Avec toutes les opérations, tu gagnes %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Each goes on at their own step of the path.</source>
        <translation>Chacun continue à son étape du parcours.</translation>
    </message>
    <message>
        <source>Another sprint is not finished</source>
        <translation>Un autre sprint n’est pas fini</translation>
    </message>
    <message>
        <source>Drop it, and start this one</source>
        <translation>L’abandonner pour celui-ci</translation>
    </message>
    <message>
        <source>Here is one way</source>
        <translation>Voici une solution</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of {most}</source>
        <translation>
            <numerusform>%n point sur {most}</numerusform>
            <numerusform>%n points sur {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>The sprint is over</source>
        <translation>Le sprint est fini</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet is ready to print</source>
        <translation>La fiche est prête à imprimer</translation>
    </message>
    <message>
        <source>A sprint’s code</source>
        <translation>Code d’un sprint</translation>
    </message>
    <message>
        <source>With a clock</source>
        <translation>Avec un chrono</translation>
    </message>
    <message>
        <source>Your own sprint</source>
        <translation>Sprint sur mesure</translation>
    </message>
    <message>
        <source>Who plays? One name on each line. Their sums go into their own records.</source>
        <translation>Qui joue&#xa0;? Un prénom par ligne. Les calculs de chacun vont dans ses progrès.</translation>
    </message>
    <message>
        <source>A sprint on phones</source>
        <translation>Un sprint sur téléphones</translation>
    </message>
    <message>
        <source>On phones…</source>
        <translation>Sur téléphones…</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Or all the cards up to</source>
        <translation>Ou toutes les cartes jusqu’à</translation>
    </message>
    <message>
        <source>Numbers up to</source>
        <translation>Nombres jusqu’à</translation>
    </message>
    <message>
        <source>Only these tables</source>
        <translation>Seulement ces tables</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Each one’s hard sums first</source>
        <translation>D’abord les calculs difficiles de chacun</translation>
    </message>
</context>
<context>
    <name>Sums</name>
    <message>
        <source>{right} of {asked} were right first time, in {seconds} s on average.</source>
        <translation>{right} sur {asked} justes du premier coup, en {seconds} s en moyenne.</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Calculs</translation>
    </message>
    <message>
        <source>Sums are counted when they are worked “In my head”.</source>
        <translation>Les calculs sont comptés quand ils sont faits «&#xa0;De tête&#xa0;».</translation>
    </message>
    <message>
        <source>Charts will show here after a second day.</source>
        <translation>Des courbes apparaîtront ici dès le deuxième jour.</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Justes du premier coup</translation>
    </message>
    <message>
        <source>Seconds for a sum</source>
        <translation>Secondes par calcul</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n fois</numerusform>
            <numerusform>%n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>None at present.</source>
        <translation>Aucun pour l’instant.</translation>
    </message>
    <message>
        <source>Most often missed</source>
        <translation>Les plus souvent ratés</translation>
    </message>
    <message>
        <source>known</source>
        <translation>su</translation>
    </message>
    <message>
        <source>being learnt</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Show the notice</source>
        <translation>Afficher l’avis</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>A game that was given up can be looked at, but not played.</source>
        <translation>Une partie abandonnée peut être consultée, mais pas reprise.</translation>
    </message>
    <message>
        <source>This game is not being saved: the disk is full or read-only. Try Menu, Game, Save as.</source>
        <translation>La partie n’est pas enregistrée&#xa0;: le disque est plein ou protégé. Essayez Menu, Partie, Enregistrer sous.</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>The hands are hidden, and the clock stands still.</source>
        <translation>Les jeux sont cachés, et le temps est arrêté.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Deal no. {number}</source>
        <translation>Donne n° {number}</translation>
    </message>
    <message>
        <source>Played with help</source>
        <translation>Jouée avec aide</translation>
    </message>
    <message>
        <source>The result will be added to Progress when it can be saved</source>
        <translation>Le résultat sera ajouté aux Progrès dès qu’il pourra être enregistré</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Voir la table</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Same deal</source>
        <translation>Même donne</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>The game ends here, for everyone. To go on later, choose Home instead.</source>
        <translation>La partie s’arrête là, pour tout le monde. Pour la reprendre plus tard, choisissez plutôt Accueil.</translation>
    </message>
    <message>
        <source>A review shows every hand. This game is not over, so it will count as helped.</source>
        <translation>L’analyse montre tous les jeux. Cette partie n’est pas finie&#xa0;: elle comptera comme jouée avec aide.</translation>
    </message>
    <message>
        <source>Review this game now?</source>
        <translation>Analyser cette partie maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>This game was given up.</source>
        <translation>Cette partie a été abandonnée.</translation>
    </message>
    <message>
        <source>New to this game? You can learn it in five minutes.</source>
        <translation>Première partie&#xa0;? Ce jeu s’apprend en cinq minutes.</translation>
    </message>
    <message>
        <source>Take the lessons</source>
        <translation>Suivre les leçons</translation>
    </message>
    <message>
        <source>You are no longer at this table.</source>
        <translation>Vous n’êtes plus à cette table.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Computer’s pace</source>
        <translation>Vitesse de l’ordinateur</translation>
    </message>
    <message>
        <source>Take back my last turn</source>
        <translation>Revenir sur mon dernier tour</translation>
    </message>
    <message>
        <source>This table’s rules</source>
        <translation>Les règles de cette table</translation>
    </message>
    <message>
        <source>Playing with the keyboard</source>
        <translation>Jouer au clavier</translation>
    </message>
    <message>
        <source>Redo that turn</source>
        <translation>Refaire ce tour</translation>
    </message>
    <message>
        <source>Phones and guests</source>
        <translation>Téléphones et invités</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Play at this screen</source>
        <translation>Jouer sur cet écran</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>Free: scan the code, and tap this name</source>
        <translation>Libre&#xa0;: scannez le code, puis touchez ce nom</translation>
    </message>
    <message>
        <source>Asleep, or not connected</source>
        <translation>En veille ou hors ligne</translation>
    </message>
    <message>
        <source>Use another device</source>
        <translation>Changer d’appareil</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>Around this screen</source>
        <translation>Autour de cet écran</translation>
    </message>
    <message>
        <source>Take turns at this computer.</source>
        <translation>Chacun son tour, sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The table is on this screen, and each hand on a phone or a tablet.</source>
        <translation>La table est sur cet écran, et chaque main sur un téléphone ou une tablette.</translation>
    </message>
    <message>
        <source>You play here. The others join from computers or phones in the house.</source>
        <translation>Vous jouez ici. Les autres vous rejoignent depuis un ordinateur ou un téléphone de la maison.</translation>
    </message>
    <message>
        <source>Somebody in the house has opened one on their computer.</source>
        <translation>Quelqu’un de la maison en a ouvert une sur son ordinateur.</translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message>
        <source>There was no practice this week.</source>
        <translation>Pas d’entraînement cette semaine.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) solved</source>
        <translation>
            <numerusform>%n problème résolu</numerusform>
            <numerusform>%n problèmes résolus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation>
            <numerusform>%n passé</numerusform>
            <numerusform>%n passés</numerusform>
        </translation>
    </message>
    <message>
        <source>This week, {time} on {days}, with {deeds}.</source>
        <translation>Cette semaine, {time} en {days}, avec {deeds}.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n addition(s)</source>
        <translation>
            <numerusform>%n addition</numerusform>
            <numerusform>%n additions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subtraction(s)</source>
        <translation>
            <numerusform>%n soustraction</numerusform>
            <numerusform>%n soustractions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n multiplication(s)</source>
        <translation>
            <numerusform>%n multiplication</numerusform>
            <numerusform>%n multiplications</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n division(s)</source>
        <translation>
            <numerusform>%n division</numerusform>
            <numerusform>%n divisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the table(s) of {numbers}</source>
        <translation>
            <numerusform>la table de {numbers}</numerusform>
            <numerusform>les tables de {numbers}</numerusform>
        </translation>
    </message>
    <message>
        <source>No sum is known yet, as that takes two right answers.</source>
        <translation>Aucun calcul n’est encore su, car il faut deux bonnes réponses.</translation>
    </message>
    <message>
        <source>Knows {sums}.</source>
        <translation>Sait {sums}.</translation>
    </message>
    <message>
        <source>Next comes the path, at “{step}”.</source>
        <translation>La suite est sur le parcours, à «&#xa0;{step}&#xa0;».</translation>
    </message>
    <message>
        <source>Practise {sums}, and then the path, at “{step}”.</source>
        <translation>Revoir {sums}, puis le parcours, à «&#xa0;{step}&#xa0;».</translation>
    </message>
    <message>
        <source>For a parent</source>
        <translation>Pour les parents</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Quatr’Opérations sprint</source>
        <translation>Sprint Quatr’Opérations</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Prénom&#xa0;:</translation>
    </message>
    <message>
        <source>Start from one card, and reach the number. Use each operation once at most.</source>
        <translation>Pars d’une carte, et trouve le nombre. Chaque opération sert une seule fois.</translation>
    </message>
    <message>
        <source>One point for each operation, and one more for using them all.</source>
        <translation>Un point par opération, et un de plus si tu les utilises toutes.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Opérations</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Other calculations can be right too.</source>
        <translation>D’autres calculs peuvent être justes aussi.</translation>
    </message>
</context>
</TS>
