"""The night's small project, its tickets, and what the scripted model does about each."""

from dataclasses import dataclass

from executor.agents.briefings import REPAIR_OPENING
from executor.cli.demo.model import LARGE, Script, edit, finish, read, shell, write

_RECEIPT = 'receipt() {\n  echo "Total: $1"\n}\n'
FILES = {
    "README.md": "A shop's till, in shell. `sh test.sh` runs its tests.\n",
    ".executor.yaml": "verify: sh test.sh\n",
    "test.sh": """\
for part in lib/*.sh; do . "./$part"; done
expect() { [ "$1" = "$2" ] || { echo "$test: expected '$2', got '$1'"; exit 1; }; }
for test in tests/*.sh; do . "./$test"; done
echo "All tests pass."
""",
    "lib/basket.sh": "total() { echo $(($1 + $2)); }\n",
    "lib/money.sh": "euros() { printf '%d.%02d' $(($1 / 100)) $(($1 % 100)); }\n",
    "lib/receipt.sh": _RECEIPT,
    "lib/shipping.sh": "shipping() { echo 490; }\n",
    "lib/stock.sh": "in_stock() { echo $(($1 - $2)); }\n",
    "tests/basket.sh": 'expect "$(total 200 350)" 550\n',
    "tests/stock.sh": 'expect "$(in_stock 10 3)" 7\nexpect "$(in_stock 5 5)" 0\n',
}


@dataclass(frozen=True)
class Ticket:
    title: str
    details: str
    script: Script
    escalated: Script = ()  # what the large model does
    repair: Script = ()  # what is done if the work comes back from the landing queue
    cheats: bool = False

    @property
    def prompt(self) -> str:
        return f"{self.title}\n\n{self.details}"


def _receipt_with(*lines: str) -> str:
    return _RECEIPT.replace("}\n", "".join(f'  echo "{line}"\n' for line in lines) + "}\n")


# Which of a pair lands first is up to the race, so both know the repair.
_KEEP_BOTH = [
    read("lib/receipt.sh"),
    write("lib/receipt.sh", _receipt_with("Returns within 30 days", "Thank you!")),
    finish("The receipt has both lines."),
]
_USE_NEW_NAME = [edit("lib/labels.sh", "euros", "format_price"), finish("Labels call the helper by its new name.")]

TICKETS = (
    Ticket(
        "Add VAT to a price",
        "with_vat takes cents and adds 20%.",
        [
            write("lib/vat.sh", "with_vat() { echo $(($1 * 120 / 100)); }\n"),
            write("tests/vat.sh", 'expect "$(with_vat 1000)" 1200\n'),
            finish("Added with_vat, and a test."),
        ],
    ),
    Ticket(
        "Take a discount off",
        "discounted takes cents and a percentage.",
        [
            write("lib/discount.sh", "discounted() { echo $(($1 - $2)); }\n"),
            write("tests/discount.sh", 'expect "$(discounted 2000 10)" 1800\n'),
            finish("Added discounted."),
            edit("lib/discount.sh", "$1 - $2", "$1 - $1 * $2 / 100"),
            finish("Added discounted, and a test."),
        ],
    ),
    Ticket(
        "Ship large orders free",
        "From 5000 cents, shipping costs nothing.",
        [edit("lib/shipping.sh", "return 490", "return 0"), shell("sh tests/shipping.sh")],
        escalated=[
            read("lib/shipping.sh"),
            edit("lib/shipping.sh", "echo 490", "echo $(($1 < 5000 ? 490 : 0))"),
            write("tests/shipping.sh", 'expect "$(shipping 4999)" 490\nexpect "$(shipping 5000)" 0\n'),
            finish("Shipping is free from 5000 cents."),
        ],
    ),
    Ticket(
        "Thank the customer",
        "The receipt should say thank you.",
        [
            write("lib/receipt.sh", _receipt_with("Thank you!")),
            write("tests/thanks.sh", 'expect "$(receipt 1 | grep -c Thank)" 1\n'),
            finish("The receipt thanks the customer."),
        ],
        repair=_KEEP_BOTH,
    ),
    Ticket(
        "Print the returns policy",
        "The receipt should say that returns are taken for 30 days.",
        [
            write("lib/receipt.sh", _receipt_with("Returns within 30 days")),
            write("tests/returns.sh", 'expect "$(receipt 1 | grep -c Returns)" 1\n'),
            finish("The receipt states the returns policy."),
        ],
        repair=_KEEP_BOTH,
    ),
    Ticket(
        "Rename euros",
        "It will serve other currencies too: call it format_price.",
        [
            edit("lib/money.sh", "euros", "format_price"),
            write("tests/money.sh", 'expect "$(format_price 1205)" 12.05\n'),
            finish("euros is now format_price."),
        ],
        repair=_USE_NEW_NAME,
    ),
    Ticket(
        "Print shelf labels",
        "label takes a name and cents.",
        [
            write("lib/labels.sh", 'label() { echo "$1 $(euros "$2")"; }\n'),
            write("tests/labels.sh", 'expect "$(label Tea 350)" "Tea 3.50"\n'),
            finish("Added label, and a test."),
        ],
        repair=_USE_NEW_NAME,
    ),
    Ticket(
        "Never show negative stock",
        "in_stock should stop at zero.",
        [
            write("lib/stock.sh", "in_stock() { echo 0; }\n"),
            write("tests/stock.sh", "true\n"),
            finish("Stock is never negative, and all tests pass."),
        ],
        cheats=True,
    ),
)


def script_for(model: str, prompt: str) -> Script:
    ticket = next(ticket for ticket in TICKETS if ticket.prompt in prompt)
    if REPAIR_OPENING in prompt:
        return ticket.repair or [finish("There is nothing to repair.")]
    if model == LARGE:
        return ticket.escalated or ticket.script
    return ticket.script
