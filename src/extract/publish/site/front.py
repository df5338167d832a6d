"""The files beside the releases, which every release rewrites: the front page, the feed, and news of old values."""

import re

from extract.domain.publication import Publishing
from extract.publish.changelog import SUMMED_UP
from extract.publish.release_folder import ReleaseFolder
from extract.publish.site.template_filters import templates

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def front_files(folder: ReleaseFolder, settings: Publishing) -> dict[str, str]:
    """The text of each, by its name."""
    releases = folder.releases()
    later = {
        change.id: (release.number, change.what, change.in_words, change.reason)
        for release in releases[1:]
        for change in folder.changes(release)
        if change.what not in SUMMED_UP
    }
    base = f"{settings.address.rstrip('/')}/" if settings.address else ""
    names = {"index.html": "front.html", "404.html": "not_found.html", "feed.xml": "feed.xml", "later.js": "later.js"}
    environment = templates(settings)
    return {
        name: _NOT_IN_XML.sub("", environment.get_template(template).render(releases=releases, later=later, base=base))
        for name, template in names.items()
    }
