from qtapp.learning.people import Person
from qtapp.net.host_config import HostConfig
from qtapp.sprints.path import sprint_of
from tests.net.pupils import results_of, serve_class
from tests.page.phone import HOST_NAME, piece
from tests.records import (
    practice_of,
)


def open_page(phone, server, code="#1234"):
    phone.run(phone.page.goto, f"http://{HOST_NAME}:{server.config.port}/{code}")
    return phone


def solve(phone, problem, *, by_keyboard=False):
    phone.wait("[data-name=hand] .piece")
    phone.drag(
        f"[data-name=hand] .piece >> nth={problem.hand.index(problem.card)}", "[data-name=line]"
    )
    left = list(problem.draw)
    for step, result in zip(problem.steps, results_of(problem), strict=True):
        at = left.index(step.operation)
        phone.drag(
            f"[data-name=draw] .piece >> nth={at}",
            f"[data-name=line] .slot >> nth={len(problem.draw) - len(left) + 1}",
        )
        del left[at]
        phone.wait("#keypad-commands button")
        for key in (*str(result), "answer"):
            if by_keyboard:
                phone.run(phone.page.keyboard.press, "Enter" if key == "answer" else key)
            else:
                phone.command(key)
        phone.until("() => !document.querySelector('#keypad-commands button')")
    phone.command("commit")
    phone.wait('[data-command="next"]')


def serve(window, port=0, seed=1):
    config = HostConfig("127.0.0.1", port, "1234")
    sprint = sprint_of("x/5/100", seed, 1)
    return serve_class(window, "CE2", ["Zoé", "<b>Léo"], sprint, config)


def test_pupils_tap_their_name_solve_and_hand_the_device_on(window, new_phone):
    server = serve(window)
    (problem,) = server.run.problems["x/5/100"]
    tablet, laptop = open_page(new_phone((800, 600), "fr"), server), new_phone((1280, 720))
    open_page(laptop, server, "")
    laptop.run(laptop.page.fill, "#code", "1234")
    laptop.tap("#join button")
    tablet.tap("#names >> text=Zoé")
    laptop.wait("#names button:disabled")
    laptop.tap("#names >> text=<b>Léo")
    solve(tablet, problem)
    laptop.run(laptop.page.reload)
    solve(laptop, problem, by_keyboard=True)
    tablet.command("next")
    tablet.wait("#standby >> text=3 points sur 3")
    tablet.tap("[data-answer=hand-on]")
    tablet.tap("#standby >> text=Oui, je suis Zoé")
    tablet.wait("#roster:visible")
    assert server.run.solved == 2


def test_pages_come_back_to_their_pupil_and_follow_to_the_next_sprint(window, new_phone):
    server = serve(window)
    port, tablet = server.config.port, open_page(new_phone(), server)
    tablet.tap("#names >> text=Zoé")
    tablet.wait("#game:visible")
    window.flows.network.live.close()
    tablet.wait("#notice >> text=Wait for the sprint")
    (problem,) = serve(window, port).run.problems["x/5/100"]
    tablet.wait("#notice[hidden] ~ #game")
    solve(tablet, problem)
    serve(window, port, seed=2)
    tablet.wait("#roster:visible")


def test_family_sprint_on_a_phone_goes_into_the_players_own_record(window, new_phone):
    window.flows.network.live.serve_family(
        sprint_of("x/5/100", 1, 1), [Person("Zoé"), Person("Tom")], window.go_home
    )
    server = window.flows.network.live.server
    phone = open_page(new_phone(), server, f"#{server.config.code}")
    phone.tap("#names >> text=Zoé")
    solve(phone, *server.run.problems["x/5/100"])
    facts, _, stars, _ = practice_of("Zoé")
    assert (len(facts), stars) == (2, {})
    phone.command("next")
    for selector in ("[data-answer=hand-on]", "[data-answer=not-me]", "#names >> text=Tom"):
        phone.tap(selector)
    phone.wait("#pupil:text('Tom')")
    assert [len(practice_of(name).facts) for name in ("Zoé", "Tom")] == [0, 2]


def test_double_tap_on_change_name_takes_no_other_name(window, new_phone):
    server = serve(window)
    tablet = open_page(new_phone(), server)
    for selector in ("#names >> text=Zoé", "#open-menu"):
        tablet.tap(selector)
    tablet.ask("() => addEventListener('click', event => { window.first = event })")
    tablet.tap("[data-command=hand-on]")
    tablet.wait("#roster:visible")
    is_dropped = """() => {
        const second = new MouseEvent(
            'click', {cancelable: true, detail: 2, clientX: first.x, clientY: first.y});
        Object.defineProperty(second, 'timeStamp', {value: first.timeStamp + 500});
        return !document.querySelector('#names button').dispatchEvent(second);
    }"""
    assert tablet.ask(is_dropped)
    assert server.run.devices == {}


def test_sum_is_written_large_and_read_aloud_where_there_is_a_voice(window, new_phone):
    server, tablet = serve(window), new_phone()
    voice = """window.said = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
        Object.assign(speechSynthesis, {
            getVoices: () => [{lang: 'en-GB'}], speak: each => said.push(each.text)})"""
    tablet.run(tablet.page.add_init_script, voice)
    open_page(tablet, server).tap("#names >> text=Zoé")
    (problem,) = server.run.problems["x/5/100"]
    step = problem.steps[0].value
    for selector in ("#read-aloud", piece(str(problem.card), "hand"), piece(f"×{step}", "draw")):
        tablet.tap(selector)
    tablet.command("4")
    tablet.wait(f"#question:text('{problem.card} × {step} = 4')")
    assert tablet.ask("() => said.pop()") == f"What is {problem.card} times {step}?"
