<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Class</name>
    <message numerus="yes">
        <source>%n row(s) left out. Tick any that is a pupil.</source>
        <translation>
            <numerusform>%n row is left out. Tick it if it is a pupil.</numerusform>
            <numerusform>%n rows are left out. Tick any that is a pupil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n pupil(s)</source>
        <translation>
            <numerusform>Keep %n pupil</numerusform>
            <numerusform>Keep %n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) solved together</source>
        <translation>
            <numerusform>%n problem solved together</numerusform>
            <numerusform>%n problems solved together</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n pupil(s), with their results?</source>
        <translation>
            <numerusform>Erase %n pupil, with their results?</numerusform>
            <numerusform>Erase %n pupils, with their results?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>PDF of %n pupil(s)…</source>
        <translation>
            <numerusform>PDF of %n pupil…</numerusform>
            <numerusform>PDF of %n pupils…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) will not finish it. They keep the points that they have.</source>
        <translation>
            <numerusform>%n pupil will not finish it, and keeps the points so far.</numerusform>
            <numerusform>%n pupils will not finish it. They keep the points that they have.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message numerus="yes">
        <source>The first %n move(s) are intact: you can go on from there.</source>
        <translation>
            <numerusform>The first move is intact: you can go on from there.</numerusform>
            <numerusform>The first %n moves are intact: you can go on from there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message numerus="yes">
        <source>Only %n second(s) left!</source>
        <translation>
            <numerusform>Only %n second left!</numerusform>
            <numerusform>Only %n seconds left!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message numerus="yes">
        <source>%n hard sum(s) to try again</source>
        <translation>
            <numerusform>%n hard sum to try again</numerusform>
            <numerusform>%n hard sums to try again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message numerus="yes">
        <source>Waiting for %n guest(s).</source>
        <translation>
            <numerusform>Waiting for %n guest.</numerusform>
            <numerusform>Waiting for %n guests.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Too many wrong codes. Try again in %n second.</numerusform>
            <numerusform>Too many wrong codes. Try again in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message numerus="yes">
        <source>%n tile(s).</source>
        <translation>
            <numerusform>%n tile.</numerusform>
            <numerusform>%n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check.</source>
        <translation>
            <numerusform>%n to check.</numerusform>
            <numerusform>%n to check.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message numerus="yes">
        <source>{wins} won of your last %n game(s).</source>
        <translation>
            <numerusform>{wins} won of your %n game.</numerusform>
            <numerusform>{wins} won of your last %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n waiting</numerusform>
            <numerusform>%n waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Quatrops</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a better play, with %n operation(s).</source>
        <translation>
            <numerusform>There is a better play, with %n operation.</numerusform>
            <numerusform>There is a better play, with %n operations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s)</source>
        <translation>
            <numerusform>%n operation</numerusform>
            <numerusform>%n operations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest calculation: {name}, with %n operation(s).</source>
        <translation>
            <numerusform>Longest calculation: {name}, with %n operation.</numerusform>
            <numerusform>Longest calculation: {name}, with %n operations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sum(s) of {asked} right first time</source>
        <translation>
            <numerusform>%n sum of {asked} right first time</numerusform>
            <numerusform>%n sums of {asked} right first time</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a play with %n operation(s).</source>
        <translation>
            <numerusform>There is a play with %n operation.</numerusform>
            <numerusform>There is a play with %n operations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reach {target} with %n operation(s).</source>
        <translation>
            <numerusform>Reach {target} with %n operation.</numerusform>
            <numerusform>Reach {target} with %n operations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A play with %n operation(s) was possible.</source>
        <translation>
            <numerusform>A play with %n operation was possible.</numerusform>
            <numerusform>A play with %n operations was possible.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>%n turn(s) with more to play</source>
        <translation>
            <numerusform>%n turn with more to play</numerusform>
            <numerusform>%n turns with more to play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missed win(s)</source>
        <translation>
            <numerusform>%n missed win</numerusform>
            <numerusform>%n missed wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) of {turns} had more to play.</source>
        <translation>
            <numerusform>One turn of {turns} had more to play.</numerusform>
            <numerusform>%n turns of {turns} had more to play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them could have won the round.</source>
        <translation>
            <numerusform>One of them could have won the round.</numerusform>
            <numerusform>%n of them could have won the round.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rummikub</name>
    <message numerus="yes">
        <source>a row of %n tile(s)</source>
        <translation>
            <numerusform>a row of %n tile</numerusform>
            <numerusform>a row of %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more tile(s)</source>
        <translation>
            <numerusform>Needs one more tile</numerusform>
            <numerusform>Needs %n more tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That set still has %n tile(s).</source>
        <translation>
            <numerusform>That set still has %n tile.</numerusform>
            <numerusform>That set still has %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) not finished yet.</source>
        <translation>
            <numerusform>One set is not finished yet.</numerusform>
            <numerusform>%n sets are not finished yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) not right.</source>
        <translation>
            <numerusform>One set is not right.</numerusform>
            <numerusform>%n sets are not right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can play %n tile(s).</source>
        <translation>
            <numerusform>You can play %n tile.</numerusform>
            <numerusform>You can play %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can play %n more tile(s).</source>
        <translation>
            <numerusform>You can play %n more tile.</numerusform>
            <numerusform>You can play %n more tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can finish this by moving %n tile(s).</source>
        <translation>
            <numerusform>You can finish this by moving %n tile.</numerusform>
            <numerusform>You can finish this by moving %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time ran out: the table is as it was, and you drew %n tile(s).</source>
        <translation>
            <numerusform>Time ran out: the table is as it was, and you drew %n tile.</numerusform>
            <numerusform>Time ran out: the table is as it was, and you drew %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You opened with %n tile(s).</source>
        <translation>
            <numerusform>You opened with %n tile.</numerusform>
            <numerusform>You opened with %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} opened with %n tile(s).</source>
        <translation>
            <numerusform>{name} opened with %n tile.</numerusform>
            <numerusform>{name} opened with %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You played %n tile(s).</source>
        <translation>
            <numerusform>You played %n tile.</numerusform>
            <numerusform>You played %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} played %n tile(s).</source>
        <translation>
            <numerusform>{name} played %n tile.</numerusform>
            <numerusform>{name} played %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You ran out of time and drew %n tile(s).</source>
        <translation>
            <numerusform>You ran out of time and drew %n tile.</numerusform>
            <numerusform>You ran out of time and drew %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} ran out of time and drew %n tile(s).</source>
        <translation>
            <numerusform>{name} ran out of time and drew %n tile.</numerusform>
            <numerusform>{name} ran out of time and drew %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>played %n tile(s)</source>
        <translation>
            <numerusform>played %n tile</numerusform>
            <numerusform>played %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Largest play: {name}, with %n tile(s).</source>
        <translation>
            <numerusform>Largest play: {name}, with %n tile.</numerusform>
            <numerusform>Largest play: {name}, with %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find a way to play %n tile(s).</source>
        <translation>
            <numerusform>Find a way to play %n tile.</numerusform>
            <numerusform>Find a way to play %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) could have been played.</source>
        <translation>
            <numerusform>%n tile could have been played.</numerusform>
            <numerusform>%n tiles could have been played.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s) could not be read</source>
        <translation>
            <numerusform>A saved game could not be read</numerusform>
            <numerusform>%n saved games could not be read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message numerus="yes">
        <source>Wins in %n game(s) together: {wins}.</source>
        <translation>
            <numerusform>Wins in %n game together: {wins}.</numerusform>
            <numerusform>Wins in %n games together: {wins}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n win in a row</numerusform>
            <numerusform>%n wins in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sprints</name>
    <message numerus="yes">
        <source>These settings give only %n problem(s). Allow larger numbers.</source>
        <translation>
            <numerusform>These settings give only %n problem. Allow larger numbers.</numerusform>
            <numerusform>These settings give only %n problems. Allow larger numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reach {target}. Use every operation for %n point(s).</source>
        <translation>
            <numerusform>Reach {target}. Use every operation for %n point.</numerusform>
            <numerusform>Reach {target}. Use every operation for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Table(s) of {numbers}</source>
        <translation>
            <numerusform>Table of {numbers}</numerusform>
            <numerusform>Tables of {numbers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of {most}</source>
        <translation>
            <numerusform>%n point of {most}</numerusform>
            <numerusform>%n points of {most}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sums</name>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message numerus="yes">
        <source>%n problem(s) solved</source>
        <translation>
            <numerusform>%n problem solved</numerusform>
            <numerusform>%n problems solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation>
            <numerusform>%n skipped</numerusform>
            <numerusform>%n skipped</numerusform>
        </translation>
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
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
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
            <numerusform>%n subtraction</numerusform>
            <numerusform>%n subtractions</numerusform>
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
            <numerusform>the table of {numbers}</numerusform>
            <numerusform>the tables of {numbers}</numerusform>
        </translation>
    </message>
</context>
</TS>
