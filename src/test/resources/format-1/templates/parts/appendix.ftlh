<#-- The end of a report: assumptions, questions, related scenarios, disclosure and sources. -->
<#macro block report related downloads>
<#list report.notes>
<section id="notes">
<h2>What this assumes and leaves out</h2>
<ul class="points"><#items as note><li>${note}</li></#items></ul>
</section>
</#list>
<#list report.questions>
<section id="questions">
<h2>Common questions</h2>
<dl class="questions">
<#items as each>
<dt>${each.question}</dt><dd>${each.answer}</dd>
</#items>
</dl>
</section>
</#list>
<#list related>
<section id="related">
<h2>Related scenarios</h2>
<ul class="points"><#items as link><li><a href="${link.href}">${link.title}</a></li></#items></ul>
</section>
</#list>
<@disclosure report.disclosure/>
<@sources report.sources downloads/>
</#macro>

<#macro disclosure ties>
<section id="disclosure">
<h2>Disclosure</h2>
<#if site.disclosure?has_content><p>${site.disclosure}</p></#if>
<p><span class="ties">${ties.sentence}</span> <a href="${root}disclosure.html">Read the full disclosure</a>.</p>
<ul class="points tie-notes"><#list ties.notes as note><li>${note}</li></#list></ul>
</section>
</#macro>

<#macro sources cited downloads>
<section id="sources">
<h2>Sources and data</h2>
<#list cited>
<dl class="sources">
<#items as source>
<dt>${source.subject}</dt><dd>${source.citation}</dd>
</#items>
</dl>
</#list>
<p class="downloads"><#list downloads as link><a class="button" href="${link.href}">${link.title}</a> </#list></p>
</section>
</#macro>
