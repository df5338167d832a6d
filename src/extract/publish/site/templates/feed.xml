<?xml version="1.0" encoding="utf-8"?>
{% set feed = base ~ "feed.xml" if base else "urn:cardledger:" ~ releases[0].fingerprint %}
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ feed }}</id>
<title>{{ settings.title }}</title>
<updated>{{ releases[-1].created.isoformat() }}</updated>
<author><name>{{ settings.publisher or settings.title }}</name></author>
<link rel="self" href="{{ base }}feed.xml"/>
<link href="{{ base }}index.html"/>
{% for release in releases|reverse %}
<entry>
<id>{{ feed }}#{{ release.folder }}</id>
<title>Release {{ release.number }}: {{ release.summary }}</title>
<updated>{{ release.created.isoformat() }}</updated>
<link href="{{ base }}{{ release.folder }}/changelog.html"/>
<summary>{{ release["values"]|counted("value") }} in all.</summary>
</entry>
{% for id, title in release.new_cards.items() %}
<entry>
<id>{{ feed }}#{{ release.folder }}/{{ page("changes", id) }}</id>
<title>What changed in {{ title }}</title>
<updated>{{ release.created.isoformat() }}</updated>
<link href="{{ base }}{{ release.folder }}/{{ page('changes', id) }}"/>
<summary>Its first values are in release {{ release.number }}.</summary>
</entry>
{% endfor %}
{% endfor %}
</feed>
