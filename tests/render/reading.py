"""What a reader sees in a page or a picture."""

import re
from html import unescape
from html.parser import HTMLParser
from xml.etree import ElementTree


def prose(html):
    return " ".join(unescape(re.sub(r"(?s)<(style|svg)\b.*?</\1>|<.*?>", " ", html)).split())


def tags(html):
    found, parser = {}, HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.setdefault(tag, set()).update(dict(attributes))
    parser.feed(html)
    return found


def pictures(html):
    return re.findall("<svg.*?</svg>", html)


def texts(markup):
    return [each.text for each in ElementTree.fromstring(markup).iter() if each.tag.endswith("text")]
