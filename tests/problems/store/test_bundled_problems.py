import pytest
from django.core.exceptions import ImproperlyConfigured

from problems.models import Problem
from problems.store import bundled
from problems.store.storing import store_package
from tests.support import addition
from tests.support.author import Author

pytestmark = pytest.mark.django_db


@pytest.fixture
def folder(tmp_path, monkeypatch, settings):
    settings.CATALOGUE = None
    monkeypatch.setattr(bundled, "CATALOGUE", tmp_path)
    folder = addition.write_package(tmp_path / "add")
    assert not bundled.is_catalogue_loaded()
    assert bundled.load_catalogue() == {}
    assert bundled.is_catalogue_loaded()
    return folder


def upgrade(folder):
    addition.write_package(folder, title="Sum", cases=(addition.case("d-new", 8, 9),))
    assert bundled.load_catalogue() == {}
    return Problem.objects.get()


def edit_in_admin(admin_client, **changes):
    assert Author(admin_client).save("statement/", **changes).redirect_chain


def test_an_unchanged_package_costs_two_queries(folder, django_assert_num_queries):
    with django_assert_num_queries(2):
        bundled.load_catalogue()


def test_a_changed_package_is_published_again(folder):
    problem = upgrade(folder)
    assert (problem.title, problem.published_revision.case_count) == ("Sum", 5)


def test_a_problem_that_an_admin_edited_is_left_alone(folder, admin_client):
    edit_in_admin(admin_client, title="Ours", topics="maths, warm-up")
    problem = upgrade(folder)
    assert (problem.title, problem.topics) == ("Ours", ["maths", "warm-up"])
    assert problem.published_revision.number == 1


def test_hiding_a_problem_is_no_edit(folder, admin_client):
    edit_in_admin(admin_client, is_hidden=True)
    problem = upgrade(folder)
    assert (problem.title, problem.is_hidden) == ("Sum", True)


def test_a_problem_imported_over_a_bundled_one_is_left_alone(folder):
    store_package(addition.package(title="Ours"), publish=True)
    assert upgrade(folder).title == "Ours"


def test_a_broken_package_is_reported_and_the_stored_problem_stays(folder):
    (folder / "data/secret/a-zero.in").write_text("-1\n1\n")
    assert "a must not be negative" in bundled.load_catalogue()["add"]
    assert Problem.objects.published().get().published_revision.number == 1


def test_the_others_are_loaded_in_order_around_one_that_is_broken(folder):
    for slug in "bcdef":
        addition.write_package(folder.with_name(slug), slug=slug)
    (folder.with_name("c") / "data/secret/a-zero.in").write_text("-1\n1\n")
    assert list(bundled.load_catalogue()) == ["c"]
    assert [each.slug for each in Problem.objects.published().order_by("id")] == ["add", *"bdef"]
    assert not bundled.is_catalogue_loaded()


def test_the_site_is_healthy_only_once_every_problem_is_loaded(folder, client):
    addition.write_package(folder.with_name("more"), slug="more")
    assert client.get("/healthz").status_code == 503
    bundled.load_catalogue()
    assert client.get("/healthz").status_code == 200


def test_a_site_loads_only_the_problems_that_it_chose(tmp_path, monkeypatch, settings):
    monkeypatch.setattr(bundled, "CATALOGUE", tmp_path)
    addition.write_package(tmp_path / "add")
    settings.CATALOGUE = ["none"]
    assert bundled.load_catalogue() == {}
    assert bundled.is_catalogue_loaded()
    assert not Problem.objects.exists()
    settings.CATALOGUE = ["addd"]
    with pytest.raises(ImproperlyConfigured, match=r"names addd, .* some of: add\."):
        bundled.load_catalogue()
    settings.CATALOGUE = ["add"]
    bundled.load_catalogue()
    assert Problem.objects.get().slug == "add"
