"""Following a link that sets a password."""

import re

from django.test import Client

PASSWORD = "a long enough phrase"


def choose_password(text, password=PASSWORD):
    browser = Client()
    form = browser.get(re.search(r"http://\S+", text)[0], follow=True).request["PATH_INFO"]
    browser.post(form, {"password1": password, "password2": password})
    return browser
